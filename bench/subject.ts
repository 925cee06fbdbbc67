import type { Game } from '../src/core/game.js';
import type { RunState, Sim } from '../src/core/sim.js';

/** What the bench needs to know of a game. */
export interface Subject<State extends RunState = RunState> {
  readonly name: string;
  readonly game: Game<unknown, unknown>;
  readonly sim: Sim<State>;
  /** False during pauses, whose idle ticks would flatter the speeds. */
  isLive(state: State): boolean;
  /** This many live ticks with no points, death or new stage count as a stall. */
  readonly stallTicks: number;
  /** Extra columns: each heading, and the score reasons whose awards it counts. */
  readonly columns: Readonly<Record<string, readonly string[]>>;
}
