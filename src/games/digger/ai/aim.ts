import { DIRECTIONS, opposite, type Direction } from '../../../core/direction.js';
import { canFire, fly } from '../sim/fireball.js';
import { distanceAhead, distanceAside } from '../sim/space.js';
import type { DiggerState, Monster } from '../sim/state.js';
import { CELL, TUNING } from '../sim/tuning.js';
import { canFace } from './plan.js';

/** A monster farther than this has time to turn off before the fireball arrives. */
const RANGE_ONCOMING = 4 * CELL;
const RANGE_CROSSING = 1.5 * CELL;

export interface Shot {
  direction: Direction;
  monster: Monster;
}

function isInLine(state: DiggerState, direction: Direction, monster: Monster): boolean {
  const { digger } = state;
  const aside = distanceAside(digger, direction, monster);
  const ahead = distanceAhead(digger, direction, monster);
  if (ahead <= 0 || aside > 0) return false;
  const isOncoming = monster.facing === opposite(direction);
  if (ahead > (isOncoming ? RANGE_ONCOMING : RANGE_CROSSING)) return false;
  const trial = { id: 0, x: digger.x, y: digger.y, facing: direction };
  return fly(state, trial, ahead - TUNING.grab / 2);
}

/** A shot that the digger can take on this very tick, and that should hit. */
export function findShot(state: DiggerState): Shot | null {
  if (!canFire(state)) return null;
  const { digger } = state;
  if (!state.monsters.some(({ x, y }) => x === digger.x || y === digger.y)) return null;
  for (const direction of DIRECTIONS) {
    if (!canFace(digger, direction)) continue;
    const monster = state.monsters.find((each) => isInLine(state, direction, each));
    if (monster) return { direction, monster };
  }
  return null;
}
