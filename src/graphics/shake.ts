import type { Point } from '../core/game.js';
import { wave } from './rhythm.js';
import type { Scene } from './view.js';

/** Pixels of strength lost each second. */
const DECAY = 12;

/** A jolt of the picture that dies away. Jolts never add up, however fast they come. */
export class Shake {
  #strength = 0;

  kick(pixels: number): void {
    this.#strength = Math.max(this.#strength, pixels);
  }

  /** How many whole pixels to shift this frame. */
  offset({ elapsed, time, calm }: Pick<Scene<unknown>, 'elapsed' | 'time' | 'calm'>): Point {
    this.#strength = Math.max(0, this.#strength - DECAY * elapsed);
    if (calm || this.#strength === 0) return { x: 0, y: 0 };
    return {
      x: Math.round(this.#strength * 0.6 * wave(time, 11)),
      y: Math.round(this.#strength * wave(time, 17)),
    };
  }
}
