/** The dirt and its tunnels, kept on a layer where only what was just dug is painted again. */
import { DIRECTIONS, dx, dy, opposite } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { light, mix, pack, shade, type Color } from '../../../graphics/color.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { DEFAULT_SKIN } from '../../../graphics/skin.js';
import type { DiggerState } from '../sim/state.js';
import { CELL, COLUMNS } from '../sim/tuning.js';
import { TunnelMask, TUNNEL_REACH, boxRound, type Box } from './tunnel-mask.js';
import { centreOfIndex, SIZE, TILE } from './layout.js';
import { paletteOf, type Theme } from './palette.js';
import { paintSoil, type Soil } from './soil.js';

/** How far from a hole the lighting changes. */
const LIT_REACH = 4;

/** Turns the soil's colour into a pixel. */
type Lighting = (color: Color) => number;

const lighting = (tint: (color: Color) => Color): Lighting =>
  memo((color: Color) => pack(tint(color)));

/** Each kind of pixel, lit from the top left. */
const DIRT = lighting((color) => color);
const RIM = lighting((color) => light(color, 0.42));
const LIT_WALL = lighting((color) => light(color, 0.16));
const CEILING = lighting((color) => shade(color, 0.3));
const DIM_WALL = lighting((color) => shade(color, 0.17));
const HOLLOW = lighting((color) => shade(mix(color, '#000000', 0.56), 0.5));
const SHADOW = lighting((color) => shade(mix(color, '#000000', 0.82), 0.5));

const ROW = SIZE.width;

function lightingAt(open: Uint8Array, pixel: number): Lighting {
  // No tunnel comes near the top or the bottom, and reading past an end is slow.
  if (pixel < 2 * ROW || pixel >= open.length - 2 * ROW) return DIRT;
  if (open[pixel]) {
    const isLit = open[pixel - 4 * ROW - 1] && open[pixel - ROW - 3] && open[pixel - 2 * ROW];
    return isLit ? HOLLOW : SHADOW;
  }
  if (open[pixel - ROW]) return RIM;
  if (open[pixel + ROW]) return CEILING;
  if (open[pixel - 1]) return RIM;
  if (open[pixel + 1]) return DIM_WALL;
  if (open[pixel - 2 * ROW] || open[pixel - 2]) return LIT_WALL;
  return open[pixel + 2 * ROW] ? DIM_WALL : DIRT;
}

export class Ground {
  readonly #themes: readonly Theme[];
  readonly #layer = createLayer(SIZE.width, SIZE.height, false);
  readonly #image = new ImageData(SIZE.width, SIZE.height);
  readonly #pixels = new Int32Array(this.#image.data.buffer);
  /** The lengths that are already carved, laid out as `state.dug` is. */
  #carved = new Uint16Array();
  #tunnelMask = new TunnelMask();
  #soil: Soil = [];
  #level = 0;

  constructor({ colours } = DEFAULT_SKIN) {
    this.#themes = paletteOf(colours).themes;
  }

  /** Paints a level afresh. */
  *prepare(state: Readonly<DiggerState>): Generator<void> {
    const { level, map, dug } = state;
    this.#level = level;
    this.#carved = new Uint16Array(dug.length);
    this.#tunnelMask = new TunnelMask();
    this.#carve(state);
    this.#soil = yield* paintSoil(this.#themes[map], level);
    for (let y = 0; y < SIZE.height; y++) yield this.#paintRun(y * ROW, (y + 1) * ROW);
    this.#layer.putImageData(this.#image, 0, 0);
  }

  /** The picture of the ground as this state has it. */
  pictureOf(state: Readonly<DiggerState>): HTMLCanvasElement {
    if (state.level !== this.#level) Array.from(this.prepare(state));
    for (const box of this.#carve(state)) this.#repaint(box);
    return this.#layer.canvas;
  }

  /** Cuts what was dug since the last call, and gives the parts of the picture that this changes. */
  #carve(state: Readonly<DiggerState>): Box[] {
    const changed: Box[] = [];
    for (let edge = 0; edge < state.dug.length; edge++) {
      const length = lengthToShow(state, edge);
      if (length <= this.#carved[edge]) continue;
      const from = pointAlong(edge, this.#carved[edge]);
      const to = pointAlong(edge, length);
      this.#carved[edge] = length;
      this.#tunnelMask.cut(from, to);
      changed.push(boxRound(from, to, TUNNEL_REACH + LIT_REACH));
    }
    return changed;
  }

  #repaint({ left, top, right, bottom }: Box): void {
    for (let y = top; y < bottom; y++) this.#paintRun(y * ROW + left, y * ROW + right);
    this.#layer.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }

  #paintRun(from: number, to: number): void {
    const [pixels, soil, { open }] = [this.#pixels, this.#soil, this.#tunnelMask];
    let lastLighting: Lighting | undefined;
    for (let pixel = from; pixel < to; pixel++) {
      const lit = lightingAt(open, pixel);
      const isLikeLast = lit === lastLighting && soil[pixel] === soil[pixel - 1];
      pixels[pixel] = isLikeLast ? pixels[pixel - 1] : lit(soil[pixel]);
      lastLighting = lit;
    }
  }
}

/** A wall that is breached enough for nobbins to pass falls in, so that it is plainly open. */
function lengthToShow({ dug, tunnels }: Readonly<DiggerState>, edge: number): number {
  const cell = edge >> 2;
  const side = DIRECTIONS[edge % 4];
  if (dug[edge] === 0 || !(tunnels[cell] & side)) return dug[edge];
  const leadsOn = tunnels[cell + dx(side) + dy(side) * COLUMNS] !== opposite(side);
  return leadsOn ? CELL : dug[edge];
}

/** The pixel that lies `length` units along an entry of `state.dug`. */
function pointAlong(edge: number, length: number): Point {
  const { x, y } = centreOfIndex(edge >> 2);
  const side = DIRECTIONS[edge % 4];
  const pixels = (length / CELL) * TILE;
  return { x: x + dx(side) * pixels, y: y + dy(side) * pixels };
}
