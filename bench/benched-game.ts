import type { Game, Skill } from '../src/core/game.js';
import type { RunState, SimRules } from '../src/core/sim.js';
import type { Upgrade } from '../src/games/deep-miner/sim/tuning.js';
import type { Row } from './table.js';

export interface LoggedEvent {
  type: string;
  tick: number;
  stage: number;
  cause?: string;
  upgrade?: Upgrade;
}

export interface PlayedRun {
  seed: string;
  score: number;
  stage: number;
  won: boolean;
  stalls: number;
  /** Deaths, cleared stages and the subject's `effects`, with the stage in which its tick began. */
  log: LoggedEvent[];
  inputs: Int32Array;
  /** Milliseconds of each `act` that gave a new thought, or that searched ahead for the next. */
  decisions: number[];
}

/** What the bench needs to know of a game. */
export interface BenchedGame<State extends RunState = RunState> {
  readonly name: string;
  readonly game: Game<unknown, unknown>;
  readonly sim: SimRules<State>;
  readonly seeds: Readonly<Record<Skill, number>>;
  /** Whether to stop a run that is not over. */
  isFinished(state: State, skill: Skill): boolean;
  /** False during pauses, whose idle ticks would flatter the speeds. */
  isLive(state: State): boolean;
  /** This many live ticks with no points, death or new stage count as a stall. */
  readonly stallTicks: number;
  /** The types of effect that its tables count. */
  readonly effects: readonly string[];
  /** The game's own columns for one pilot. */
  columns(games: readonly PlayedRun[], skill: Skill): Row;
  /** A further table for one pilot. */
  details?(games: readonly PlayedRun[], skill: Skill): Row[];
}
