/** What the author of a game writes. */
import type { Pace, Pilot, Point, Skill } from '../core/game.js';
import type { Input } from '../core/input.js';

/** The run that holds a game's state. It is valid only during the call that it is given to. */
export interface World {
  readonly seed: string;
  /** The run's own, which for an old replay is lower than the game's. */
  readonly rules: number;
  readonly tick: number;
  readonly stage: number;
  readonly lives: number;
  readonly pace: Pace;
  /** In whole units from the top left. It starts in the middle. Without `pointer`, it is 0, 0. */
  readonly pointer: Readonly<Point>;
  /** A whole number below `count`, from the seed. */
  random(count: number): number;
  award(points: number, reason: string): void;
  gainLife(): void;
  /** The last one ends the run. */
  loseLife(cause: string): void;
  clearStage(): void;
  win(): void;
  /** Names something that has happened, for the sounds and for `draw`. */
  cue(name: string): void;
  /** Awards one of the game's `medals`. A second call for it does nothing. */
  medal(id: string): void;
}

export interface GameDefinition<State, Observation = State> {
  /** The tag name, such as `snake-game`. */
  name: string;
  /** From 1. Raise it when outcomes change, and keep the old behaviour for a lower `world.rules`. */
  rules: number;
  /** 1 to 9; 3 by default. */
  lives?: number;
  /** The board's size in pointer units, each side up to 1,024. It gives the game `world.pointer`. */
  pointer?: { width: number; height: number };
  /** The ids that `world.medal` can award, from the easiest to the hardest. */
  medals?: readonly string[];
  /** Gives plain data. */
  start(world: World): State;
  /** Plays one of 60 ticks a second, by changing `state` in place. */
  step(state: State, input: Input, world: World): void;
  /** What pilots and hosts see. A copy of the state by default. */
  observe?(state: State): Observation;
  /** A structured clone by default. */
  clone?(state: State): State;
  /** Makes a player for one run. */
  pilot?(options: { skill: Skill }): Pilot<NoInfer<Observation>, unknown>;
}
