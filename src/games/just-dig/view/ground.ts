/** The tunnels, kept on a layer over the dirt where only what was just dug is painted again. */
import { dx, dy } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { clamp, lerp } from '../../../core/math.js';
import { mix, pack, shade } from '../../../graphics/color.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { INSIDE, diggerPosition, isCentred, isOpen } from '../sim/board.js';
import type { DigState } from '../sim/state.js';
import { COLUMNS, ROWS, biomeOf } from '../sim/tuning.js';
import { BRIGHTEST, caveTone } from './cave.js';
import { dirtOf } from './dirt.js';
import { SIZE, TILE, centreOf, toPixels } from './layout.js';
import { LOOKS } from './props/biomes.js';
import { INK } from './props/things.js';

const { width, height } = SIZE;
/** In pixels: how widely corners are rounded, the digger's own hole, and how far a change shows. */
const ROUNDING = 22;
const BITE = 15;
const REACH = 34;

const BLEND = Array.from({ length: TILE }, (_, along) =>
  clamp((along - 15.5) / ROUNDING + 0.5, 0, 1),
);

const UNTOUCHED = 0;
const EDGE = pack(INK, 190);
const UNDERSIDE = pack(INK, 70);
const LIT_WALL = pack('#fff3c4', 60);

/** Walls are ragged, but always thick enough to part two cells that only touch at a corner. */
function isHollow(openness: number, x: number, y: number): boolean {
  return openness > 0.66 || (openness > 0.51 && openness > 0.51 + 0.15 * smoothNoise(x / 6, y / 6));
}

const paintsOf = memo((biome: number) => {
  const { haze, pillars, cover } = LOOKS[biome];
  return {
    cave: Array.from({ length: BRIGHTEST + 1 }, (_, tone) =>
      pack(
        tone < 2
          ? shade(pillars, 0.6 - 0.3 * tone)
          : mix(pillars, haze, (tone - 1) / (BRIGHTEST - 1)),
      ),
    ),
    /** The cave's tone at each pixel, worked out when it is first uncovered. */
    tones: new Uint8Array(width * height),
    cover: [0, 0.25, 0.5].map((depth) => pack(shade(cover, depth))),
  };
});

export class Ground {
  readonly #layer = createLayer(width, height);
  readonly #image = new ImageData(width, height);
  readonly #pixels = new Int32Array(this.#image.data.buffer);
  readonly #hollow = new Uint8Array(width * height);
  readonly #open = new Uint8Array(COLUMNS * ROWS);
  #bite: Point | null = null;
  #wave = 0;

  draw(context: CanvasRenderingContext2D, state: Readonly<DigState>): void {
    this.#update(state);
    // The next biome is begun during the pause, so that no one frame paints all of it.
    if (state.phase === 'cleared') dirtOf(biomeOf(state.stage));
    context.drawImage(dirtOf(biomeOf(state.wave)), 0, 0);
    context.drawImage(this.#layer.canvas, 0, 0);
  }

  #update({ wave, tunnels, digger }: Readonly<DigState>): void {
    const [lastBite, isNew] = [this.#bite, wave !== this.#wave];
    const { x, y } = toPixels(diggerPosition(digger));
    const bite =
      digger.digging && !isCentred(digger)
        ? { x: Math.round(x + 3 * dx(digger.facing)), y: Math.round(y + 3 * dy(digger.facing)) }
        : null;
    // The hole stays while a digger that turned back is still in it.
    this.#bite = bite ?? (isCentred(digger) || isNew ? null : lastBite);
    const dug = INSIDE.filter((cell) => +isOpen(tunnels, cell) !== this.#open[cell]);
    for (const cell of dug) this.#open[cell] ^= 1;
    this.#wave = wave;
    if (isNew) return this.#repaint(0, 0, width, height);

    const hasMoved = lastBite?.x !== this.#bite?.x || lastBite?.y !== this.#bite?.y;
    const bites = hasMoved ? [lastBite, this.#bite].filter((each) => each !== null) : [];
    const changes = [...dug.map(centreOf), ...bites];
    if (changes.length === 0) return;
    const [xs, ys] = [changes.map((at) => at.x), changes.map((at) => at.y)];
    this.#repaint(
      Math.min(...xs) - REACH,
      Math.min(...ys) - REACH,
      Math.max(...xs) + REACH,
      Math.max(...ys) + REACH,
    );
  }

  /** Openness is blended between the centres of cells, which rounds every corner. */
  #opennessAt(x: number, y: number): number {
    const open = this.#open;
    const bite = this.#bite;
    const corner = Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
    const across = BLEND[x % TILE];
    const openness = lerp(
      lerp(open[corner], open[corner + 1], across),
      lerp(open[corner + COLUMNS], open[corner + COLUMNS + 1], across),
      BLEND[y % TILE],
    );
    if (!bite) return openness;
    const gap = Math.sqrt((x - bite.x) ** 2 + (y - bite.y) ** 2);
    return Math.max(openness, 0.55 + (BITE - gap) / ROUNDING);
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
    { cave, cover, tones }: ReturnType<typeof paintsOf>,
  ): number {
    const hollow = this.#hollow;
    const here = y * width + x;
    if (hollow[here]) {
      const tuft = noise(x, y >> 5, biome);
      if (tuft < 0.3 && this.#isFloor(here + Math.ceil(tuft * (14 - 4 * biome)) * width))
        return cover[2];
      const isShaded = !hollow[here - 4 * width] || !hollow[here - 3];
      const isDim = !hollow[here - 7 * width] || !hollow[here - 5] || !hollow[here + 2];
      tones[here] ||= caveTone(biome, x, y);
      return cave[Math.max(0, tones[here] - (isShaded ? 5 : isDim ? 2 : 0))];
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
    const nearTunnels: number[] = [];
    for (let y = top; y < bottom; y++) {
      this.#pixels.fill(UNTOUCHED, y * width + left, y * width + right);
      for (let x = left; x < right; x++) {
        const openness = this.#opennessAt(x, y);
        this.#hollow[y * width + x] = isHollow(openness, x, y) ? 1 : 0;
        if (openness > 0.1) nearTunnels.push(y * width + x);
      }
    }
    for (const here of nearTunnels)
      this.#pixels[here] = this.#pixelAt(here % width, Math.floor(here / width), biome, paints);
    this.#layer.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }
}
