/** Where eight emeralds can be had in a row. Only neighbours are near enough to keep a streak up. */
import { DIRECTIONS } from '../../../../core/direction.js';
import { NO_CELL, neighbor } from '../../../../core/grid.js';
import { BOARD, HALF_CELL, distanceToCell, nearestCell } from '../../sim/space.js';
import type { DiggerState } from '../../sim/state.js';
import { TUNING } from '../../sim/tuning.js';

/** Cells, each next to the last. */
export type Chain = readonly number[];

/** A chain carried on through `count` more emeralds, if there is a way. */
function lengthen(emeralds: readonly number[], chain: Chain, count: number): Chain | null {
  if (count === 0) return chain;
  for (const direction of DIRECTIONS) {
    const cell = neighbor(BOARD, chain[chain.length - 1], direction);
    if (cell === NO_CELL || !emeralds[cell] || chain.includes(cell)) continue;
    const longer = lengthen(emeralds, [...chain, cell], count - 1);
    if (longer) return longer;
  }
  return null;
}

/** A whole streak from each emerald at which one can begin. */
export function findStreaks({ emeralds }: DiggerState): Chain[] {
  return emeralds
    .map((isThere, cell) => isThere && lengthen(emeralds, [cell], TUNING.streakLength - 1))
    .filter((chain): chain is Chain => !!chain);
}

/** How far it is to the start of the nearest streak that is still whole; `Infinity` if none is. */
export function distanceToStreak(
  { digger, emeralds }: DiggerState,
  streaks: readonly Chain[],
): number {
  let least = Infinity;
  for (const chain of streaks) {
    const length = distanceToCell(digger, chain[0]);
    if (length < least && chain.every((cell) => emeralds[cell])) least = length;
  }
  return least;
}

export function canFinishStreak({ digger, emeralds, streak, streakTicks }: DiggerState): boolean {
  if (streak === 0 || streakTicks * TUNING.diggerSpeed < HALF_CELL) return false;
  return lengthen(emeralds, [nearestCell(digger)], TUNING.streakLength - streak) !== null;
}
