/** What is worth driving to. */
import type { Paths } from '../../../core/path.js';
import { CELLS, nearestCell } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import type { Danger } from './danger.js';
import { TICKS_PER_CELL, leadAt } from './routes.js';
import type { Label } from './thought.js';

export interface Goal {
  cell: number;
  label: Label;
  /** How many extra cells of driving it is worth, next to an emerald. */
  value: number;
}

const GOAL_VALUES = { emerald: 0, gold: 4, cherry: 60, monster: 30, ambush: 0 };
/** Cells of driving that must be left of bonus mode on reaching a monster. */
const CHASE_MARGIN = 4;
/** The farthest off, in cells, that a monster is worth waiting for. */
const AMBUSH_LEAD = 3;

/** A place in a monster's path, where the digger would be in time and with its cannon loaded. */
function isAmbush(state: DiggerState, danger: Danger, cell: number, steps: number): boolean {
  if (danger.bagTicks[cell] < Infinity || danger.hobbinTicks[cell] <= danger.monsterTicks[cell])
    return false;
  const lead = leadAt(state, danger, cell, steps);
  return state.digger.rechargeTicks <= steps * TICKS_PER_CELL && lead >= 1 && lead <= AMBUSH_LEAD;
}

/** Every goal that can be reached, and before it expires. */
export function listGoals(state: DiggerState, danger: Danger, paths: Paths): Goal[] {
  const goals: Goal[] = [];
  function consider(cell: number, label: Label, value: number, ticksLeft: number): void {
    const isInTime = paths.steps[cell] * TICKS_PER_CELL < ticksLeft;
    if (isInTime && paths.cost[cell] < Infinity && paths.steps[cell] > 0) {
      goals.push({ cell, label, value });
    }
  }
  for (let cell = 0; cell < CELLS; cell++) {
    if (state.emeralds[cell]) consider(cell, 'thoughtEmerald', GOAL_VALUES.emerald, Infinity);
  }
  for (const bag of state.bags) {
    if (bag.state !== 'gold') continue;
    consider(nearestCell(bag), 'thoughtGold', GOAL_VALUES.gold, bag.ticks);
  }
  consider(state.lair, 'thoughtCherry', GOAL_VALUES.cherry, state.cherryTicks);
  const chaseTicks = state.bonusTicks - CHASE_MARGIN * TICKS_PER_CELL;
  for (const monster of state.monsters) {
    consider(nearestCell(monster), 'thoughtChase', GOAL_VALUES.monster, chaseTicks);
  }
  if (state.bonusTicks === 0) {
    for (let cell = 0; cell < CELLS; cell++) {
      if (isAmbush(state, danger, cell, paths.steps[cell]) && paths.cost[cell] < Infinity) {
        goals.push({ cell, label: 'thoughtHunt', value: GOAL_VALUES.ambush });
      }
    }
  }
  return goals;
}
