/** The shape of the tunnels, pixel by pixel. It is the same in whatever order they are dug. */
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { smoothNoise } from '../../../graphics/noise.js';
import { SIZE } from './layout.js';

/** Pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
export type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Half a tunnel's width, at its narrowest and widest. The rest of a cell is the thin wall. */
const RADIUS = { least: 8.7, most: 10.4 };
/** Pixels that crumble off a corner where two tunnels meet. */
const BEVEL = 4;
/** How far from a cut the shape can change. */
export const TUNNEL_REACH = RADIUS.most + BEVEL;

const ROW = SIZE.width;

export function boxRound(from: Point, to: Point, margin: number): Box {
  return {
    left: Math.max(0, Math.floor(Math.min(from.x, to.x) - margin)),
    top: Math.max(0, Math.floor(Math.min(from.y, to.y) - margin)),
    right: Math.min(SIZE.width, Math.ceil(Math.max(from.x, to.x) + margin)),
    bottom: Math.min(SIZE.height, Math.ceil(Math.max(from.y, to.y) + margin)),
  };
}

export class TunnelMask {
  /** For each pixel of the picture, 1 if the dirt is gone. */
  readonly open = new Uint8Array(ROW * SIZE.height);
  /** The same, before corners crumble. */
  readonly #drilled = new Uint8Array(ROW * SIZE.height);

  /** Opens a ragged tunnel with rounded ends, along a level or upright line. */
  cut(from: Point, to: Point): void {
    const { left, top, right, bottom } = boxRound(from, to, TUNNEL_REACH);
    const beyond = (at: number, one: number, other: number): number =>
      Math.max(Math.min(one, other) - at, at - Math.max(one, other), 0);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        if (this.#drilled[y * ROW + x]) continue;
        const across = beyond(x + 0.5, from.x, to.x);
        const down = beyond(y + 0.5, from.y, to.y);
        // Cubes square the ends off a little, so that a body fits into them.
        const cubed = across * across * across + down * down * down;
        if (cubed > RADIUS.most ** 3) continue;
        const ragged = cubed < RADIUS.least ** 3 ? 0 : smoothNoise(x / 4, y / 4);
        const radius = lerp(RADIUS.least, RADIUS.most, ragged);
        if (cubed < radius * radius * radius) this.#drilled[y * ROW + x] = 1;
      }
    }
    for (let y = top; y < bottom; y++) {
      for (let pixel = y * ROW + left; pixel < y * ROW + right; pixel++) {
        if (this.open[pixel]) continue;
        if (this.#drilled[pixel] || this.#isOnCorner(pixel)) this.open[pixel] = 1;
      }
    }
  }

  /** Whether a tunnel runs close along one side of a pixel, and another close above or below. */
  #isOnCorner(pixel: number): boolean {
    const drilled = this.#drilled;
    for (let side = -1; side <= 1; side += 2) {
      for (let down = -ROW; down <= ROW; down += 2 * ROW) {
        for (let gap = 1; gap < BEVEL; gap++) {
          // Each must still be open a few pixels on, or a bump in a wall would count.
          const beside = pixel + gap * side;
          const below = pixel + (BEVEL - gap) * down;
          if (!drilled[beside] || !drilled[below]) continue;
          if (drilled[beside - 3 * down] && drilled[below - 3 * side]) return true;
        }
      }
    }
    return false;
  }
}
