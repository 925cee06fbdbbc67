/** The dirt and its tunnels, kept on a layer where only what was just dug is painted again. */
import { DIRECTIONS, dx, dy, opposite } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { channels, light, mix, shade, type Color } from '../../../graphics/color.js';
import { createLayer } from '../../../graphics/layer.js';
import type { DiggerState } from '../sim/state.js';
import { CELL, COLUMNS } from '../sim/tuning.js';
import { PLACES } from './art/places.js';
import { Bore, BORE_REACH, boxRound, type Box } from './bore.js';
import { centreOfIndex, SIZE, TILE } from './layout.js';
import { paintSoil, type Soil } from './soil.js';

/** How far from a hole the lighting changes. */
const LIT_REACH = 4;

/** How each kind of pixel is lit, from the top left. */
const LIGHTING = {
  dirt: (color: Color): Color => color,
  rim: (color: Color): Color => light(color, 0.3),
  litWall: (color: Color): Color => light(color, 0.11),
  ceiling: (color: Color): Color => shade(color, 0.3),
  dimWall: (color: Color): Color => shade(color, 0.17),
  hollow: (color: Color): Color => shade(mix(color, '#000000', 0.46), 0.44),
  shadow: (color: Color): Color => shade(mix(color, '#000000', 0.72), 0.5),
};
type Lighting = keyof typeof LIGHTING;

export class Ground {
  readonly #layer = createLayer(SIZE.width, SIZE.height);
  readonly #image = new ImageData(SIZE.width, SIZE.height);
  readonly #litColors = new Map<Color, Partial<Record<Lighting, number[]>>>();
  /** The lengths that are already carved, laid out as `state.dug` is. */
  #carved = new Uint16Array();
  #bore = new Bore();
  #soil: Soil = [];
  /** How each pixel was lit when it was last painted. */
  #painted: Lighting[] = [];
  #level = 0;

  /** The picture of the ground as this state has it. */
  pictureOf(state: Readonly<DiggerState>): HTMLCanvasElement {
    const { level, map, dug } = state;
    const isNew = level !== this.#level;
    if (isNew) {
      this.#level = level;
      this.#soil = paintSoil(PLACES[map], level);
      this.#carved = new Uint16Array(dug.length);
      this.#bore = new Bore();
      this.#painted = new Array<Lighting>(this.#soil.length);
      this.#image.data.fill(255);
    }
    for (let edge = 0; edge < dug.length; edge++) {
      const length = lengthToShow(state, edge);
      if (length <= this.#carved[edge]) continue;
      const from = pointAlong(edge, this.#carved[edge]);
      const to = pointAlong(edge, length);
      this.#carved[edge] = length;
      this.#bore.cut(from, to);
      if (!isNew) this.#repaint(boxRound(from, to, BORE_REACH + LIT_REACH));
    }
    if (isNew) this.#repaint({ left: 0, top: 0, right: SIZE.width, bottom: SIZE.height });
    return this.#layer.canvas;
  }

  #lightingAt(pixel: number): Lighting {
    const { open } = this.#bore;
    const row = SIZE.width;
    if (open[pixel]) {
      const isLit = open[pixel - 4 * row - 1] && open[pixel - row - 3] && open[pixel - 2 * row];
      return isLit ? 'hollow' : 'shadow';
    }
    if (open[pixel - row]) return 'rim';
    if (open[pixel + row]) return 'ceiling';
    if (open[pixel - 1]) return 'rim';
    if (open[pixel + 1]) return 'dimWall';
    if (open[pixel - 2 * row] || open[pixel - 2]) return 'litWall';
    return open[pixel + 2 * row] ? 'dimWall' : 'dirt';
  }

  #repaint({ left, top, right, bottom }: Box): void {
    const { data } = this.#image;
    for (let y = top; y < bottom; y++) {
      for (let pixel = y * SIZE.width + left; pixel < y * SIZE.width + right; pixel++) {
        const lighting = this.#lightingAt(pixel);
        if (lighting === this.#painted[pixel]) continue;
        this.#painted[pixel] = lighting;
        const lit = this.#lit(this.#soil[pixel], lighting);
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
