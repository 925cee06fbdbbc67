/** The part of the seam by which another element, such as a race, owns a game's clock and input. */
import type { Rival } from '../../core/game.js';
import type { Input } from '../../core/input.js';
import type { RunOptions, RunState, SimEvent } from '../../core/sim.js';
import type { ActionSink, Keymap } from '../../input/actions.js';
import type { Phase } from './events.js';

/** What a game's settings make of it in a race. */
export interface Entrant {
  game: string;
  rules: number;
  title: string;
  kind: 'person' | 'pilot' | 'replay';
  /** Of a built-in pilot. */
  skill?: Rival;
  keys: Keymap;
  isDiagonal: boolean;
  hasAction: boolean;
  /** Missing for a replay that cannot be played. */
  replay?: { options: Required<RunOptions>; ticks: number };
}

export interface LaneSetup {
  options: RunOptions;
  name: string;
  colour: string;
  /** In place of the game's own settings. */
  skill?: Rival;
  keys?: Keymap;
  kind?: 'person';
  /** Only `all` has the tunes and the interface's sounds. */
  sound: 'all' | 'effects' | 'none';
}

/** Somebody else's run, which is played here as its inputs come in. */
export interface FollowedRun {
  readonly state: RunState;
  readonly previous: RunState;
  step(input: Input): SimEvent[];
}

/** One run of a game that does nothing by itself. */
export interface Lane {
  readonly score: number;
  readonly isOver: boolean;
  /** No tick may be played yet. */
  readonly isLoading: boolean;
  isMuted: boolean;
  /** For a person's keys and gamepad. The game hears its own pads and pointer. */
  readonly keys: ActionSink;
  setPhase(phase: Exclude<Phase, 'demo'>): void;
  /** Plays one tick, with `input` in place of the player's own. Throws what a pilot throws. */
  step(input?: Input): void;
  /** What the last tick was played with. */
  readonly lastInput: Input;
  /** Drawn as a ghost while it is on the same stage. */
  rival?: { name: string; run: FollowedRun };
  /** Draws and sounds one frame, which lies `blend` of the way to the next tick. */
  frame(seconds: number, blend: number): void;
  /** For a replay. */
  seek(tick: number): void;
  end(): void;
  /** A person has pressed something, so sound may start. */
  allowSound(): void;
  beep(): void;
  exportReplay(): string | null;
}
