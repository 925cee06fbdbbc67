/** The dirt and its tunnels, kept on a layer where only what was just dug is painted again. */
import { DIRECTIONS, dx, dy } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { channels, light, mix, shade, type Color } from '../../../graphics/color.js';
import { createLayer } from '../../../graphics/layer.js';
import { smoothNoise } from '../../../graphics/noise.js';
import type { DiggerState } from '../sim/state.js';
import { CELL } from '../sim/tuning.js';
import { PLACES } from './art/places.js';
import { centreOfIndex, SIZE, TILE } from './layout.js';
import { paintSoil, type Soil } from './soil.js';

/** Half a tunnel's width, at its narrowest and widest. The rest of a cell is the thin wall. */
const BORE = { least: 9.2, most: 10.9 };
/** How far from a hole the lighting changes. */
const LIT_REACH = 4;

/** How each kind of pixel is lit, from the top left. */
const LIGHTING = {
  dirt: (color: Color): Color => color,
  floor: (color: Color): Color => light(color, 0.3),
  litWall: (color: Color): Color => light(color, 0.12),
  ceiling: (color: Color): Color => shade(color, 0.38),
  dimWall: (color: Color): Color => shade(color, 0.17),
  hollow: (color: Color): Color => shade(mix(color, '#201828', 0.3), 0.7),
  shadow: (color: Color): Color => shade(mix(color, '#000000', 0.6), 0.7),
};
type Lighting = keyof typeof LIGHTING;

export class Ground {
  readonly #layer = createLayer(SIZE.width, SIZE.height);
  readonly #image = new ImageData(SIZE.width, SIZE.height);
  /** For each pixel, 1 if it is dug out. */
  readonly #open = new Uint8Array(SIZE.width * SIZE.height);
  readonly #litColors = new Map<Color, Partial<Record<Lighting, number[]>>>();
  /** The lengths that are already carved, laid out as `state.dug` is. */
  #carved = new Uint16Array();
  #soil: Soil = [];
  #level = 0;

  /** The picture of the ground as this state has it. */
  pictureOf({ level, map, dug }: Readonly<DiggerState>): HTMLCanvasElement {
    const isNew = level !== this.#level;
    if (isNew) {
      this.#level = level;
      this.#soil = paintSoil(PLACES[map], level);
      this.#carved = new Uint16Array(dug.length);
      this.#open.fill(0);
      this.#image.data.fill(255);
    }
    for (let edge = 0; edge < dug.length; edge++) {
      if (dug[edge] <= this.#carved[edge]) continue;
      const ends = [this.#carved[edge], dug[edge]].map((length) => pointAlong(edge, length));
      const [from, to] = edge % 2 ? ends : ends.reverse();
      this.#carved[edge] = dug[edge];
      this.#carve(from, to);
      if (!isNew) this.#repaint(from, to, BORE.most + LIT_REACH);
    }
    if (isNew) this.#repaint({ x: 0, y: 0 }, { x: SIZE.width, y: SIZE.height }, 0);
    return this.#layer.canvas;
  }

  /** Opens a ragged bore with rounded ends, along a line that runs right or down. */
  #carve(from: Point, to: Point): void {
    const { left, top, right, bottom } = boxRound(from, to, BORE.most);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const across = Math.max(from.x - x - 0.5, x + 0.5 - to.x, 0);
        const down = Math.max(from.y - y - 0.5, y + 0.5 - to.y, 0);
        const bore = BORE.least + (BORE.most - BORE.least) * smoothNoise(x / 4, y / 4);
        // A power above 2 squares the ends off a little, so that a body fits into them.
        if (across ** 2.5 + down ** 2.5 < bore ** 2.5) this.#open[y * SIZE.width + x] = 1;
      }
    }
  }

  #lightingAt(pixel: number): Lighting {
    const open = this.#open;
    const row = SIZE.width;
    if (open[pixel]) {
      const isLit = open[pixel - 4 * row - 1] && open[pixel - row - 3] && open[pixel - 2 * row];
      return isLit ? 'hollow' : 'shadow';
    }
    if (open[pixel - row]) return 'floor';
    if (open[pixel + row]) return 'ceiling';
    if (open[pixel - 1]) return 'litWall';
    if (open[pixel + 1]) return 'dimWall';
    if (open[pixel - 2 * row]) return 'litWall';
    return open[pixel + 2 * row] ? 'dimWall' : 'dirt';
  }

  #repaint(from: Point, to: Point, margin: number): void {
    const { left, top, right, bottom } = boxRound(from, to, margin);
    const { data } = this.#image;
    for (let y = top; y < bottom; y++) {
      for (let pixel = y * SIZE.width + left; pixel < y * SIZE.width + right; pixel++) {
        const lit = this.#lit(this.#soil[pixel], this.#lightingAt(pixel));
        for (let channel = 0; channel < 3; channel++) data[pixel * 4 + channel] = lit[channel];
      }
    }
    this.#layer.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }

  #lit(color: Color, lighting: Lighting): number[] {
    let known = this.#litColors.get(color);
    if (!known) this.#litColors.set(color, (known = {}));
    return (known[lighting] ??= channels(LIGHTING[lighting](color)));
  }
}

/** The pixel that lies `length` units along an entry of `state.dug`. */
function pointAlong(edge: number, length: number): Point {
  const { x, y } = centreOfIndex(edge >> 2);
  const side = DIRECTIONS[edge % 4];
  const pixels = (length / CELL) * TILE;
  return { x: x + dx(side) * pixels, y: y + dy(side) * pixels };
}

function boxRound(
  from: Point,
  to: Point,
  margin: number,
): Record<'left' | 'top' | 'right' | 'bottom', number> {
  return {
    left: Math.max(0, Math.floor(from.x - margin)),
    top: Math.max(0, Math.floor(from.y - margin)),
    right: Math.min(SIZE.width, Math.ceil(to.x + margin)),
    bottom: Math.min(SIZE.height, Math.ceil(to.y + margin)),
  };
}
