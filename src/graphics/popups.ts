import { clamp } from '../core/math.js';
import type { Color } from './color.js';
import { digitsWidth, drawDigits } from './digits.js';
import { Pool } from './pool.js';

interface Popup {
  text: string;
  x: number;
  y: number;
  color: Color;
  life: number;
}

const MOST_POPUPS = 10;
/** Pixels that a figure rises, and seconds that it takes to fade. */
const RISE = 12;
const FADE = 0.2;

/** Points that spring up from where they were won, and stay inside a board `width` pixels wide. */
export class Popups {
  readonly #pool = new Pool<Popup>(MOST_POPUPS);
  readonly #width: number;

  constructor(width = Infinity) {
    this.#width = width;
  }

  show(points: number, x: number, y: number, color: Color, life = 1): void {
    const text = String(points);
    const half = digitsWidth(text) / 2;
    this.#pool.add({ text, x: clamp(x, half, this.#width - half), y, color, life });
  }

  draw(context: CanvasRenderingContext2D, elapsed: number): void {
    this.#pool.play(elapsed, ({ text, x, y, color, life }, age) => {
      context.globalAlpha = Math.min(1, (life - age) / FADE);
      drawDigits(context, text, x, y - RISE * (1 - (1 - age / life) ** 4), color);
    });
    context.globalAlpha = 1;
  }
}
