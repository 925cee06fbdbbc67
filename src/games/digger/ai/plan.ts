import type { Direction } from '../../../core/direction.js';
import type { DiggerState } from '../sim/state.js';
import type { Caption } from './thought.js';

/** What a planner hands to the steering. Cells are grid indexes. */
export interface Plan {
  readonly reason: Caption;
  /** The cells to drive through, each next to the last. Empty to stand still. */
  readonly route: readonly number[];
  /** A cell, or `NO_CELL`. */
  readonly target: number;
  readonly risky: readonly number[];
  /** The way to face and fire, in place of driving; else 0. */
  readonly shot: Direction | 0;
}

/** The part of a pilot that `skill` swaps. It is consulted only while the game is in play. */
export interface Planner {
  /** Asked on every tick: whether it is time for a new plan. */
  wantsToReplan(state: DiggerState, plan: Plan): boolean;
  plan(state: DiggerState): Plan;
}
