import type { Point } from '../core/game.js';
import { wave } from './animation.js';
import type { Sprite } from './sprite.js';
import type { Scene } from './renderer.js';

type FrameTiming = Pick<Scene<unknown>, 'elapsed' | 'time' | 'reducedMotion'>;

/** Pixels of strength lost each second. */
const DECAY = 12;

/** A jolt of the picture that dies away. Jolts never add up, however fast they come. */
export class Shake {
  #strength = 0;

  kick(pixels: number): void {
    this.#strength = Math.max(this.#strength, pixels);
  }

  /** How many whole pixels to shift this frame. */
  offset({ elapsed, time, reducedMotion }: FrameTiming): Point {
    this.#strength = Math.max(0, this.#strength - DECAY * elapsed);
    if (reducedMotion || this.#strength === 0) return { x: 0, y: 0 };
    return {
      x: Math.round(this.#strength * 0.6 * wave(time, 11)),
      y: Math.round(this.#strength * wave(time, 17)),
    };
  }

  /** Draws a layer with this frame's jolt, and leaves the context shifted for what follows. */
  drawLayer(context: CanvasRenderingContext2D, layer: Sprite, timing: FrameTiming): void {
    const { x, y } = this.offset(timing);
    // A jolt would bare the edge of the canvas, so a steady copy goes underneath.
    if (x || y) context.drawImage(layer, 0, 0);
    context.translate(x, y);
    context.drawImage(layer, 0, 0);
  }
}
