/** What is worth driving to. */
import type { Paths } from '../../../core/path.js';
import { LAIR, CELLS, nearestCell } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { TICKS_PER_CELL } from './routes.js';
import { CAPTIONS, type Caption } from './thought.js';

export interface Goal {
  cell: number;
  reason: Caption;
  /** How many extra cells of driving it is worth, next to an emerald. */
  appeal: number;
}

const APPEAL = { emerald: 0, gold: 8, cherry: 60, monster: 30 };
/** Cells of driving that must be left of bonus mode on reaching a monster. */
const CHASE_MARGIN = 4;

/** Every goal that can be reached, and before it expires. */
export function listGoals(state: DiggerState, paths: Paths): Goal[] {
  const goals: Goal[] = [];
  function consider(cell: number, reason: Caption, appeal: number, ticksLeft: number): void {
    const isInTime = paths.steps[cell] * TICKS_PER_CELL < ticksLeft;
    if (isInTime && paths.cost[cell] < Infinity && paths.steps[cell] > 0) {
      goals.push({ cell, reason, appeal });
    }
  }
  for (let cell = 0; cell < CELLS; cell++) {
    if (state.emeralds[cell]) consider(cell, CAPTIONS.thoughtEmerald, APPEAL.emerald, Infinity);
  }
  for (const bag of state.bags) {
    if (bag.state !== 'gold') continue;
    consider(nearestCell(bag), CAPTIONS.thoughtGold, APPEAL.gold, bag.ticks);
  }
  consider(nearestCell(LAIR), CAPTIONS.thoughtCherry, APPEAL.cherry, state.cherryTicks);
  const chaseTicks = state.bonusTicks - CHASE_MARGIN * TICKS_PER_CELL;
  for (const monster of state.monsters) {
    consider(nearestCell(monster), CAPTIONS.thoughtChase, APPEAL.monster, chaseTicks);
  }
  return goals;
}
