/** The tunnels, kept on a layer over the dirt where only what was just dug is painted again. */
import type { Point } from '../../../core/game.js';
import { clamp, lerp, times } from '../../../core/math.js';
import { createLayer } from '../../../graphics/layer.js';
import { smoothNoise } from '../../../graphics/noise.js';
import { backdropOf, type Skin } from '../../../graphics/skin.js';
import { INSIDE, isOpen } from '../sim/board.js';
import type { DigState } from '../sim/state.js';
import { COLUMNS, ROWS, TUNING } from '../sim/tuning.js';
import { Backdrop } from './backdrop.js';
import { Dents } from './dents.js';
import { paintNextPass, dirtOf } from './dirt.js';
import { SIZE, TILE, centreOf } from './layout.js';
import { lookOf } from './palette.js';
import { UNTOUCHED, paintsOf, pixelAt } from './walls.js';

const { width, height } = SIZE;
/** In pixels: how widely corners are rounded, a dent's radius, and how far a change shows. */
const ROUNDING = 22;
const DENT = 15;
const REACH = 34;
/** A new wave is unrolled from the top, this many pixels a tick, so that no one frame paints it all. */
const UNROLL = 20;
/** A pixel's colour depends on what is hollow up to this far below it. */
const OVERLAP = 6;

const BLEND = times(TILE, (along) => clamp((along - 15.5) / ROUNDING + 0.5, 0, 1));

/** Walls are ragged, but always thick enough to part two cells that only touch at a corner. */
function isHollow(openness: number, x: number, y: number): boolean {
  return openness > 0.66 || (openness > 0.51 && openness > 0.51 + 0.15 * smoothNoise(x / 6, y / 6));
}

/** The cell whose centre is the nearest above and to the left of a pixel. */
function cornerOf(x: number, y: number): number {
  return ((y / TILE) | 0) * COLUMNS + ((x / TILE) | 0);
}

export class Ground {
  readonly #skin: Skin;
  readonly #layer = createLayer(width, height);
  readonly #image = new ImageData(width, height);
  readonly #pixels = new Int32Array(this.#image.data.buffer);
  readonly #hollow = new Uint8Array(width * height);
  readonly #open = new Uint8Array(COLUMNS * ROWS);
  readonly #dents = new Dents();
  readonly #backdrop: Backdrop | undefined;
  #wave = 0;
  #lastWave = 0;
  #unrolled = 0;

  constructor(skin: Skin) {
    this.#skin = skin;
    const picture = backdropOf(skin, width, height);
    this.#backdrop = picture && new Backdrop(picture);
  }

  /** The next update paints afresh, on the same layer. */
  forget(): this {
    this.#wave = 0;
    return this;
  }

  /** How far down the picture this wave has replaced the last. */
  get unrolled(): number {
    return this.#unrolled;
  }

  draw(context: CanvasRenderingContext2D): void {
    const rows = this.#unrolled;
    if (rows < height) context.drawImage(dirtOf(lookOf(this.#lastWave, this.#skin)), 0, 0);
    context.drawImage(dirtOf(lookOf(this.#wave, this.#skin)), 0, 0, width, rows, 0, 0, width, rows);
    if (this.#backdrop) context.drawImage(this.#backdrop.canvas, 0, 0);
    context.drawImage(this.#layer.canvas, 0, 0);
  }

  *prepare(state: Readonly<DigState>): Generator<void> {
    while (paintNextPass(lookOf(state.wave, this.#skin))) yield;
    for (let rows = 0; rows < height;) yield this.update(state, true, (rows += TILE));
  }

  /** Paints no further down than `lowest`. */
  update(state: Readonly<DigState>, reducedMotion: boolean, lowest = height): void {
    const { wave, phase, phaseTicks, tunnels } = state;
    const isAtOnce = reducedMotion || phase !== 'ready' || this.#wave === 0;
    // The next biome is begun during the pause, a coat a frame.
    if (phase === 'cleared') paintNextPass(lookOf(state.stage, this.#skin));
    if (wave !== this.#wave) {
      this.#lastWave = this.#wave;
      this.#wave = wave;
      this.#unrolled = 0;
      this.#dents.clear();
    }
    const dug = INSIDE.filter((cell) => +isOpen(tunnels, cell) !== this.#open[cell]);
    for (const cell of dug) this.#open[cell] ^= 1;
    const changes = [...dug.map(centreOf), ...this.#dents.follow(state)];
    if (this.#unrolled > 0 && changes.length > 0) this.#repaintAround(changes);

    const due = isAtOnce
      ? lowest
      : Math.min(UNROLL * (TUNING.pause.ready - phaseTicks + 1), height);
    if (due <= this.#unrolled) return;
    this.#repaint(0, this.#unrolled - OVERLAP, width, due);
    this.#unrolled = due;
  }

  #repaintAround(changes: readonly Point[]): void {
    const [xs, ys] = [changes.map((at) => at.x), changes.map((at) => at.y)];
    this.#repaint(
      Math.min(...xs) - REACH,
      Math.min(...ys) - REACH,
      Math.max(...xs) + REACH,
      Math.max(...ys) + REACH,
    );
  }

  #isSolidBetween(corner: number): boolean {
    const open = this.#open;
    return !(open[corner] | open[corner + 1] | open[corner + COLUMNS] | open[corner + COLUMNS + 1]);
  }

  /** Openness is blended between the centres of cells, which rounds every corner. */
  #opennessAt(corner: number, x: number, y: number, dents: readonly Point[]): number {
    const open = this.#open;
    const across = BLEND[x % TILE];
    let openness = lerp(
      lerp(open[corner], open[corner + 1], across),
      lerp(open[corner + COLUMNS], open[corner + COLUMNS + 1], across),
      BLEND[y % TILE],
    );
    for (let i = 0; i < dents.length; i++) {
      const gap = Math.sqrt((x - dents[i].x) ** 2 + (y - dents[i].y) ** 2);
      openness = Math.max(openness, 0.55 + (DENT - gap) / ROUNDING);
    }
    return openness;
  }

  #repaint(...box: number[]): void {
    const [left, top, right, bottom] = box.map((edge, side) =>
      clamp(edge, 0, side % 2 ? height : width),
    );
    const paints = paintsOf(lookOf(this.#wave, this.#skin));
    const allDents = this.#dents.all().filter(({ x }) => x > left - REACH && x < right + REACH);
    const nearTunnels: number[] = [];
    for (let y = top; y < bottom; y++) {
      this.#pixels.fill(UNTOUCHED, y * width + left, y * width + right);
      this.#hollow.fill(0, y * width + left, y * width + right);
      const dents = allDents.filter((dent) => Math.abs(dent.y - y) < REACH);
      for (let x = left; x < right; x++) {
        const corner = cornerOf(x, y);
        if (dents.length === 0 && this.#isSolidBetween(corner)) {
          x += TILE - 1 - (x % TILE);
          continue;
        }
        const openness = this.#opennessAt(corner, x, y, dents);
        this.#hollow[y * width + x] = isHollow(openness, x, y) ? 1 : 0;
        if (openness > 0.1) nearTunnels.push(y * width + x);
      }
    }
    for (const here of nearTunnels)
      this.#pixels[here] = pixelAt(
        this.#hollow,
        here % width,
        (here / width) | 0,
        paints,
        !!this.#backdrop,
      );
    this.#backdrop?.uncover(this.#hollow, top, bottom);
    this.#layer.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }
}
