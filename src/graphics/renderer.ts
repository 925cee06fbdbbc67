import type { Point, Thought } from '../core/game.js';
import type { AnyEffect, SimEvent } from '../core/sim.js';
import type { SkinContext } from './skin.js';

/** In art pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that a renderer needs to draw one frame. */
export interface Scene<State, Cell = Point> extends SkinContext {
  state: Readonly<State>;
  /** The state one tick earlier, and how far (0 to 1) this frame lies between the two. */
  previous: Readonly<State>;
  blend: number;
  /** Real seconds since the last frame; 0 when a still picture is repainted. */
  elapsed: number;
  /** Real seconds drawn so far. Blink by this, never by ticks, so that fast play cannot strobe. */
  time: number;
  /** The thought to draw over the board, from any pilot; null while the overlay is off. */
  thought: Thought<Cell> | null;
  /** The ghost's run on the same stage, of which only the hero is drawn, see-through. */
  ghost?: { state: Readonly<State>; previous: Readonly<State> };
  /** Where a pointer has sent the hero, as the game's `Steering` gives it. */
  target?: Point;
  /** Which of the hero's unlocked looks to draw, from 1 to 3. Otherwise it has its usual one. */
  look?: number;
  /** The picture's size, if it is not the game's usual one. */
  size?: Size;
  /** The player prefers reduced motion: no shake, no flash. */
  reducedMotion: boolean;
}

/**
 * Draws a game. It only reads the state. The shell makes a new one for each run and skin, and when the
 * canvas loses its context, so a renderer must be able to begin at any tick.
 */
export interface Renderer<State, Cell = unknown, Effect extends AnyEffect = AnyEffect> {
  /** Starts the effects for one event of a tick. */
  react(event: SimEvent<Effect>, state: Readonly<State>): void;
  /** Bakes the slow parts of a first picture, and yields wherever the page may have a turn. */
  prepare?(scene: Scene<State, Cell>): Iterator<unknown>;
  /** A renderer with no past, for another run or tick in this skin. It takes over what this one has painted. */
  successor?(): Renderer<State, Cell, Effect>;
  /** Paints the whole board in art pixels. The context is scaled by a whole number, unsmoothed. */
  draw(context: CanvasRenderingContext2D, scene: Scene<State, Cell>): void;
}
