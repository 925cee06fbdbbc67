/** What to do when no goal can be reached safely. */
import { DIRECTIONS } from '../../../core/direction.js';
import { NO_CELL } from '../../../core/grid.js';
import { cellAhead, distanceToCell, nearestCell } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { CELL } from '../sim/tuning.js';
import type { Danger } from './danger.js';
import { canFace } from './plan.js';
import { isBlocked, isCrushing, leadAt } from './routes.js';

/** A lead, in cells, past which one place is as safe as another. */
const SAFE_LEAD = 3;

/** The next cell that keeps the digger farthest from harm; its own if that is safe enough. */
export function safestCell(state: DiggerState, danger: Danger): number {
  const { digger } = state;
  function safetyOf(cell: number): number {
    const steps = distanceToCell(digger, cell) / CELL;
    const lead = Math.min(SAFE_LEAD, leadAt(state, danger, cell, steps));
    if (isCrushing(danger, cell, steps)) return lead - 2 * SAFE_LEAD;
    return danger.bagTicks[cell] < Infinity ? lead - 1 : lead;
  }
  let best = nearestCell(digger);
  let bestSafety = safetyOf(best) === SAFE_LEAD ? SAFE_LEAD : -Infinity;
  for (const direction of DIRECTIONS) {
    if (!canFace(digger, direction)) continue;
    const cell = cellAhead(digger, direction);
    if (cell === NO_CELL || isBlocked(state, danger, cell, direction)) continue;
    const safety = safetyOf(cell);
    if (safety > bestSafety) [best, bestSafety] = [cell, safety];
  }
  return best;
}
