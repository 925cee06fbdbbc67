/** What to do if nothing threatens: pump what is in range, and otherwise close in. */
import { NO_CELL } from '../../../core/grid.js';
import { Input } from '../../../core/input.js';
import { findPaths, routeTo } from '../../../core/path.js';
import { BOARD, critterCell, diggerCell, directionTo, hasRock, isOpen } from '../sim/board.js';
import { canEnter } from '../sim/digger.js';
import type { DigState } from '../sim/state.js';
import { CELL, COLUMNS, TUNING } from '../sim/tuning.js';
import { pumpMove } from './moves.js';
import type { Label } from './thought.js';

export interface Plan {
  readonly move: Input;
  readonly label: Label;
  /** The cells from the next one to the goal. */
  readonly route: readonly number[];
}

/** In ticks: loosening a rock by accident costs time to keep clear of it. */
const UNDERMINING = 20;

/** The quickest way to the nearest of the goals, without the digger's own cell. */
export function routeToNearest(state: DigState, goals: readonly number[]): number[] {
  const { tunnels, rocks } = state;
  let found = NO_CELL;
  const paths = findPaths(
    BOARD,
    [{ cell: diggerCell(state.digger) }],
    (_, cell) => {
      if (isOpen(tunnels, cell)) return CELL / TUNING.walkSpeed;
      if (!canEnter(state, cell)) return Infinity;
      return CELL / TUNING.digSpeed + (hasRock(rocks, cell - COLUMNS) ? UNDERMINING : 0);
    },
    (cell) => goals.includes(cell) && (found = cell) !== NO_CELL,
  );
  return found === NO_CELL ? [] : routeTo(paths, found).slice(1);
}

export function follow(state: DigState, route: readonly number[], label: Label): Plan {
  if (route.length === 0) return { move: Input.None, label: 'thoughtWait', route };
  return { move: directionTo(diggerCell(state.digger), route[0]), label, route };
}

export function hunt(state: DigState): Plan {
  const pump = pumpMove(state);
  if (pump) return { move: pump, label: 'thoughtPump', route: [] };
  // Going to meet an arrival would only send it elsewhere.
  const prey = state.critters.filter(({ action }) => action !== 'arriving').map(critterCell);
  return follow(state, prey.length > 0 ? routeToNearest(state, prey) : [], 'thoughtApproach');
}
