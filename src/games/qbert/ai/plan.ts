import type { Disc, QbertState } from '../sim/state.js';
import type { Forecast } from './forecast.js';
import type { Move } from './moves.js';
import type { Label } from './thought.js';

/** What a move does for the round, danger aside. */
export interface MoveOption {
  /** The cubes to land on after it, to finish the board. */
  readonly tour: readonly number[];
  /** In hops; lower is better. */
  readonly cost: number;
  /** The first disc on the way, and the index in `tour` of its landing: -1 for the move itself. */
  readonly ride?: { readonly disc: Disc; readonly landing: number } | undefined;
}

export interface Plan {
  /** One for each move. */
  readonly options: readonly MoveOption[];
  readonly label: Label;
  readonly disc: Disc | null;
}

/** The part of a pilot that `skill` swaps. Safety is not its concern. */
export interface Planner {
  /** Called on each tick between two plans, for work that is too long for one. */
  precompute(state: QbertState): void;
  plan(state: QbertState, moves: readonly Move[], forecast: Forecast): Plan;
  /** Tells it which of its options was taken. */
  commit(state: QbertState, move: Move, option: MoveOption): void;
}
