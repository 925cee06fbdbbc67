/** The public contracts: all that a bot, a test or a host page sees of a game. */
import type { Input } from './input.js';

export type Pace = 'standard' | 'relaxed';
export type Skill = 'expert' | 'basic';
/** A `rookie` is the basic pilot with a handicap: it often stops to think. */
export type Rival = Skill | 'rookie';
export type Player = 'human' | 'ai';

// A replay stores a pace and a player as their places in these lists.
export const PACES: readonly Pace[] = ['standard', 'relaxed'];
export const PLAYERS: readonly Player[] = ['human', 'ai'];
export const SKILLS: readonly Skill[] = ['expert', 'basic'];
export const RIVALS: readonly Rival[] = ['expert', 'basic', 'rookie'];

/** A place on a board, in cells. */
export interface Point {
  x: number;
  y: number;
}

/** The options that decide a run. `options.ts` has the values that each takes. */
export interface RunOptionValues {
  /** The text actually used. */
  seed: string;
  pace: Pace;
  startStage: number;
  /** 1 to 9. The game's own by default. */
  startLives: number;
  /** Whole seconds, 10 to 3,600. The run ends on tick 60 × limit. */
  timeLimit: number | null;
  /** Maps as text, for Digger and JustDig. A run gives them back in their clean form. */
  levels: string | null;
  /** The seats: 1, or in Digger also 2. */
  players: number;
}

export interface StartOptions extends Partial<Omit<RunOptionValues, 'seed'>> {
  /** Taken literally. The number 42 and the text `42` are the same seed. */
  seed: string | number;
  /** The newest by default. Any number from 2 on keeps working. */
  rules?: number;
}

/** Why a run is over. `ended` is by `end()`. */
export type EndReason = 'lives' | 'time' | 'won' | 'ended';

export interface GameOver {
  type: 'gameover';
  won: boolean;
  record: boolean;
  reason: EndReason;
}

/** What a tick can report. */
export type RunEvent =
  /** In a run of two players, these two also give the `seat`. */
  | { type: 'score'; points: number; reason: string; seat?: number }
  | { type: 'death'; cause: string; seat?: number }
  | { type: 'stageclear'; cleared: number }
  | GameOver;

/** One game from its first tick to its last. */
export interface Run<Observation = unknown> {
  readonly seed: string;
  readonly pace: Pace;
  readonly timeLimit: number | null;
  readonly tick: number;
  readonly score: number;
  readonly stage: number;
  readonly lives: number;
  readonly over: boolean;
  readonly won: boolean;
  /** Plays one 60 Hz tick and returns its events. A list has one input for each seat. Does nothing once the run is over. */
  step(input: Input | readonly Input[]): RunEvent[];
  /** Ends the run now, and returns the event; or `null` if it was over already. */
  end(): GameOver | null;
  /** A fresh plain-JSON view of what a player can see. */
  observe(): Observation;
  /** An independent copy. With `luck`, its in-play random draws come from that integer alone. */
  clone(options?: { luck?: number }): Run<Observation>;
  /** A short checksum of all that decides the run's outcome. */
  hash(): string;
  /** The run so far. `player` is `ai` unless given, and only ever a claim. Throws after `luck`. */
  exportReplay(options?: { player?: Player }): string;
}

/** What a pilot means to do, for the overlay to draw. Cells are as in `observe()`. */
export interface Thought<Cell = Point> {
  /** The caption. A built-in pilot's is in English. */
  reason: string;
  /** The key of the caption among the element's labels, such as `thoughtOre`. */
  label?: string;
  route?: readonly Cell[];
  target?: Cell | null;
}

/** A player made of code, for one run. */
export interface Pilot<Observation = unknown, Cell = Point> {
  /** The buttons to hold on this tick. Never changes the run. */
  act(run: Run<Observation>): Input;
  readonly thought?: Thought<Cell> | null;
}

export interface VerifyOptions {
  /** A longer replay is refused before a tick is played. Four hours by default. */
  maxTicks?: number;
}

/** What a replay came to when it was played. */
export interface Verified extends RunOptionValues {
  game: string;
  rules: number;
  /** As the replay claims. Nothing can prove it. */
  player: Player;
  ticks: number;
  score: number;
  stage: number;
  over: boolean;
  won: boolean;
  /** `null` for an unfinished run. */
  reason: EndReason | null;
  /** The ids of the medals that the run earned. */
  medals: string[];
}

/** What a replay says of itself. Only playing it shows whether its score and ending are true. */
export interface ReplayClaims extends Omit<
  Verified,
  'stage' | 'over' | 'won' | 'reason' | 'medals'
> {
  /** `over` is by the rules, and `ended` by `end()` after the last tick. */
  ending: 'unfinished' | 'over' | 'ended';
  /** The replay alone, without whatever was pasted around it. */
  text: string;
  /** Each input, and the ticks for which it was held. With two players it holds both, as `step` takes them too. */
  inputs(): Iterable<[input: Input, ticks: number]>;
}

export interface Game<Observation = unknown, Cell = Point> {
  /** Raised by any release that changes this game's outcomes. */
  readonly rules: number;
  start(options: StartOptions): Run<Observation>;
  pilot(options?: { skill?: Rival; seat?: number }): Pilot<Observation, Cell>;
  /** Plays a replay, as people paste it. Throws a `ReplayError` that names any fault. */
  verify(text: string, options?: VerifyOptions): Verified;
  /** Reads a replay as `verify` does, but plays no tick, and so proves nothing. */
  inspect(text: string, options?: VerifyOptions): ReplayClaims;
}
