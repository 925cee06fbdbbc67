import { ANY_DIRECTION, LEFT, RIGHT, UP } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { hintsAround, type Hint } from '../../../graphics/hints.js';
import { canFire } from '../sim/fireball.js';
import { distance } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { CELL } from '../sim/tuning.js';
import { placeOf, SIZE, TILE } from './layout.js';

const MONSTER_NEAR = 6 * CELL;

/** The ways out of the start, and then the cannon once a monster comes near. */
export function diggerHints(state: Readonly<DiggerState>, used: Input): Hint[] {
  const { digger, monsters, phase } = state;
  const { x, y } = placeOf(digger);
  if (state.team || phase === 'dying' || phase === 'cleared') return [];
  const isThreatened = monsters.some((monster) => distance(monster, digger) <= MONSTER_NEAR);
  if (!(used & Input.Action) && isThreatened && canFire(state))
    return [{ input: Input.Action, x, y: y + (y < SIZE.height / 4 ? TILE : -TILE) }];
  return used & ANY_DIRECTION ? [] : hintsAround({ x, y }, 1.2 * TILE, [UP, LEFT, RIGHT]);
}
