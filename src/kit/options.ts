/** How a custom game looks, sounds and is controlled. */
import type { Thought } from '../core/game.js';
import type { Burst } from '../graphics/particles.js';

/** Where a file is. A relative one is taken from the page. */
export type Address = string | URL;

/** All that `draw` may know beside the state. */
export interface Frame<State> {
  /** The state one tick earlier, and how far, from 0 to 1, this frame lies between the two. */
  readonly previous: Readonly<State>;
  readonly blend: number;
  /** Real seconds drawn so far. Blink by this, so that fast play cannot strobe. */
  readonly time: number;
  readonly stage: number;
  /** The player prefers reduced motion. */
  readonly calm: boolean;
  /** The pilot's, while the overlay is on. */
  readonly thought: Thought<unknown> | null;
  /** The names given to `world.cue` since the last frame. */
  readonly cues: readonly string[];
  /** The `images`, by name. One that has failed to load is a blank pixel. */
  readonly images: Readonly<Record<string, HTMLImageElement | HTMLCanvasElement>>;
  /** Throws particles from a point. They are drawn over the picture until they die. */
  burst(
    x: number,
    y: number,
    options?: Partial<Pick<Burst, 'count' | 'colors' | 'speed' | 'life' | 'size' | 'gravity'>>,
  ): void;
}

/** A note or a noise. Pitches are in hertz, and times in seconds. */
export interface Sound {
  pitch: number;
  length: number;
  /** `square` by default. */
  wave?: 'square' | 'pulse' | 'sawtooth' | 'triangle' | 'sine' | 'noise';
  slideTo?: number;
  /** When it begins, from the start of its list. */
  at?: number;
  /** From 0 to 1; 0.3 by default. */
  gain?: number;
}

export interface ArcadeOptions<State> {
  title: string;
  /** The board in art pixels. */
  size: { width: number; height: number };
  /** Paints the board, on black. It must not change the state. */
  draw(context: CanvasRenderingContext2D, state: Readonly<State>, frame: Frame<State>): void;
  /** A CSS colour, for the logo and the main button. */
  accent?: string;
  /**
   * The touch controls. `cross` has an action button beside the directions, and with `tap` the whole
   * board is that button. The default is `none` for a game with a pointer, and otherwise `cross`.
   */
  pad?: 'cross' | 'directions' | 'twin' | 'diagonal' | 'tap' | 'none';
  /** They load before play, and `draw` gets them as `frame.images`. */
  images?: Record<string, Address>;
  /** Values for the HUD. Each name is also the key of its label. */
  readouts?(state: Readonly<State>): Record<string, number | string>;
  /** By the name of a cue, or `score`, `death`, `stageclear` or `gameover`, which have sounds by default. */
  sounds?: Record<string, Sound | readonly Sound[] | Address>;
  /** An audio file that loops during play. */
  music?: Address;
  /** Such as `goal`, `howToPlay`, `action`, `wallDeath` for the cause `wall`, and `longMedal` and `longGoal` for the medal `long`. */
  labels?: Record<string, string>;
}
