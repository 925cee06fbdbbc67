/** The tunnels, kept on a layer over the dirt where only what was just dug is painted again. */
import { dx, dy } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { clamp, lerp } from '../../../core/math.js';
import { channels, mix, shade } from '../../../graphics/color.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { INSIDE, diggerPosition, isCentred, isOpen } from '../sim/board.js';
import type { DigState, Tunnels } from '../sim/state.js';
import { COLUMNS, biomeOf } from '../sim/tuning.js';
import { BRIGHTEST, caveTone } from './cave.js';
import { bedrockOf, dirtOf } from './dirt.js';
import { SIZE, TILE, centreOf, toPixels } from './layout.js';
import { LOOKS } from './props/biomes.js';

const { width, height } = SIZE;
/** In pixels: how widely corners are rounded, the digger's own hole, and how far a change shows. */
const ROUNDING = 22;
const BITE = 15;
const REACH = 34;

type Pixel = readonly number[];
const UNTOUCHED = [0, 0, 0, 0];
const EDGE = [20, 10, 44, 190];
const UNDERSIDE = [20, 10, 44, 70];
const LIT_WALL = [255, 243, 196, 60];

const paintsOf = memo((biome: number) => {
  const { haze, pillars, cover } = LOOKS[biome];
  const solid = (color: string): Pixel => [...channels(color), 255];
  return {
    cave: Array.from({ length: BRIGHTEST + 1 }, (_, tone) =>
      solid(
        tone < 2
          ? shade(pillars, 0.6 - 0.3 * tone)
          : mix(pillars, haze, (tone - 1) / (BRIGHTEST - 1)),
      ),
    ),
    cover: [0, 0.25, 0.5].map((depth) => solid(shade(cover, depth))),
  };
});

export class Ground {
  readonly #layer = createLayer(width, height);
  readonly #image = new ImageData(width, height);
  readonly #hollow = new Uint8Array(width * height);
  #tunnels: Tunnels = [];
  #bite: Point | null = null;
  #wave = 0;

  draw(context: CanvasRenderingContext2D, state: Readonly<DigState>): void {
    this.#update(state);
    const biome = biomeOf(state.wave);
    for (const layer of [dirtOf(biome), bedrockOf(biome), this.#layer.canvas])
      context.drawImage(layer, 0, 0);
  }

  #update({ wave, tunnels, digger }: Readonly<DigState>): void {
    const [before, lastBite, isNew] = [this.#tunnels, this.#bite, wave !== this.#wave];
    const { x, y } = toPixels(diggerPosition(digger));
    const bite =
      digger.digging && !isCentred(digger)
        ? { x: Math.round(x + 3 * dx(digger.facing)), y: Math.round(y + 3 * dy(digger.facing)) }
        : null;
    // The hole stays while a digger that turned back is still in it.
    this.#bite = bite ?? (isCentred(digger) || isNew ? null : lastBite);
    this.#tunnels = [...tunnels];
    this.#wave = wave;
    if (isNew) return this.#repaint(0, 0, width, height);

    const dug = INSIDE.filter((cell) => isOpen(tunnels, cell) !== isOpen(before, cell));
    const changes: (Point | null)[] = dug.map(centreOf);
    if (lastBite?.x !== this.#bite?.x || lastBite?.y !== this.#bite?.y)
      changes.push(lastBite, this.#bite);
    for (const at of changes)
      if (at) this.#repaint(at.x - REACH, at.y - REACH, at.x + REACH, at.y + REACH);
  }

  /** Openness is blended between the centres of cells, which rounds every corner. */
  #isHollow(x: number, y: number): boolean {
    const corner = Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
    const across = clamp(((x % TILE) - 15.5) / ROUNDING + 0.5, 0, 1);
    const down = clamp(((y % TILE) - 15.5) / ROUNDING + 0.5, 0, 1);
    const tunnels = this.#tunnels;
    let openness = lerp(
      lerp(+isOpen(tunnels, corner), +isOpen(tunnels, corner + 1), across),
      lerp(+isOpen(tunnels, corner + COLUMNS), +isOpen(tunnels, corner + COLUMNS + 1), across),
      down,
    );
    if (this.#bite) {
      const gap = Math.sqrt((x - this.#bite.x) ** 2 + (y - this.#bite.y) ** 2);
      openness = Math.max(openness, 0.55 + (BITE - gap) / ROUNDING);
    }
    return (
      openness > 0.51 && (openness > 0.66 || openness > 0.51 + 0.15 * smoothNoise(x / 6, y / 6))
    );
  }

  /** Solid, with open space above it on both sides, which a bump in a wall has not. */
  #isFloor(pixel: number): boolean {
    const above = pixel - 7 * width;
    return !this.#hollow[pixel] && this.#hollow[above - 3] + this.#hollow[above + 3] === 2;
  }

  #pixelAt(
    x: number,
    y: number,
    biome: number,
    { cave, cover }: ReturnType<typeof paintsOf>,
  ): Pixel {
    const hollow = this.#hollow;
    const here = y * width + x;
    if (hollow[here]) {
      const tuft = noise(x, y >> 5, biome);
      if (tuft < 0.3 && this.#isFloor(here + Math.ceil(tuft * (14 - 4 * biome)) * width))
        return cover[2];
      const isShaded = !hollow[here - 4 * width] || !hollow[here - 3];
      const isDim = !hollow[here - 7 * width] || !hollow[here - 5] || !hollow[here + 2];
      return cave[Math.max(0, caveTone(biome, x, y) - (isShaded ? 5 : isDim ? 2 : 0))];
    }
    for (let depth = 0; depth < 6 && !hollow[here - depth * width]; depth++) {
      if (!this.#isFloor(here - depth * width) || !hollow[here - (depth + 1) * width]) continue;
      const thickness = 2 + 3 * smoothNoise(x / 3, y >> 5);
      if (depth < thickness + 1) return depth < thickness ? cover[depth < 2 ? 0 : 1] : UNDERSIDE;
    }
    if (hollow[here - width] || hollow[here + width] || hollow[here + 1] || hollow[here - 1])
      return EDGE;
    if (hollow[here - 3] || hollow[here - 2]) return LIT_WALL;
    return hollow[here + 4 * width] || hollow[here + 3] ? UNDERSIDE : UNTOUCHED;
  }

  #repaint(...box: number[]): void {
    const [left, top, right, bottom] = box.map((edge, side) =>
      clamp(edge, 0, side % 2 ? height : width),
    );
    const biome = biomeOf(this.#wave);
    const paints = paintsOf(biome);
    const { data } = this.#image;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) this.#hollow[y * width + x] = +this.#isHollow(x, y);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const pixel = this.#pixelAt(x, y, biome, paints);
        for (let channel = 0; channel < 4; channel++)
          data[4 * (y * width + x) + channel] = pixel[channel];
      }
    }
    this.#layer.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }
}
