import type { Input } from '../../../core/input.js';
import type { MinerState } from '../sim/state.js';
import type { Label, MinerThought } from './thought.js';

/** What a planner passes to the steering. Cells are indexes into `MAP`. */
export interface Plan {
  readonly label: Label;
  /** From the rig's own cell, each next to the last. Solid ones are drilled. */
  readonly route: readonly number[];
  /** The cell that it is after; `NO_CELL` if the route ends by docking. */
  readonly target: number;
  /** The cells that it means to call at after the target, in order. */
  readonly later?: readonly number[];
  /** A `Buy` bit to press, in place of driving. */
  readonly press?: Input;
}

/** The part of a pilot that `skill` swaps. */
export interface Planner {
  /** Asked when the last plan is done, or the rig has left its route. */
  plan(state: MinerState): Plan;
  nextPurchase(state: MinerState): MinerThought['nextPurchase'];
}
