/** How many pixels the canvas has. */
import { lerp } from '../core/math.js';
import { memo } from './memo.js';
import type { Size } from './renderer.js';

/** Device pixels for each art pixel: enough for a 4K screen. */
const LARGEST_SCALE = 10;
/** An art pixel of 7 screen pixels at a pixel ratio of 1, of 3.5 at 2, and of 2.3 at 3. */
const EVEN = 7;
/** In seconds, from which a frame is late. */
const LATE = 1 / 45;
/** The share of late frames, among about the last 120, that is more than a hiccup. */
const TOO_MANY = 1 / 15;

/** Tells whether a device cannot keep up. It holds to that until play stops, so that nothing flickers. */
export class SlowFrameDetector {
  #lateShare = 0;

  get isSlow(): boolean {
    return this.#lateShare > TOO_MANY;
  }

  note(frameSeconds: number): void {
    if (!this.isSlow) this.#lateShare = lerp(this.#lateShare, +(frameSeconds > LATE), 1 / 120);
  }

  rest(): void {
    this.#lateShare = 0;
  }
}

/**
 * Enlarged without smoothing, art pixels differ in width by one screen pixel. That cannot be seen
 * when each covers many of those and they are small, or when the art fits a whole number of times.
 */
export function looksEven(screenPixelsPerArtPixel: number, pixelRatio: number): boolean {
  return Number.isInteger(screenPixelsPerArtPixel) || screenPixelsPerArtPixel * pixelRatio >= EVEN;
}

/** Asking a canvas again on each frame is slow. */
const contextOf = memo((canvas: HTMLCanvasElement) => canvas.getContext('2d', { alpha: false }));

/**
 * The bitmap is the smallest whole multiple of the art that covers so many of the screen's pixels.
 * The browser shrinks it the rest of the way, so art pixels stay even and sharp at any size. A
 * coarse one is the art's own size, and far cheaper; enlarged, its pixels may differ by one of the screen's.
 */
export function sizedContext(
  canvas: HTMLCanvasElement,
  { width, height }: Size,
  pixels: number,
  isCoarse: boolean,
): CanvasRenderingContext2D | null {
  const fine = Math.min(Math.ceil(pixels / width), LARGEST_SCALE);
  if (fine === 0) return null;
  const scale = isCoarse ? 1 : fine;
  if (canvas.width !== width * scale || canvas.height !== height * scale) {
    canvas.width = width * scale;
    canvas.height = height * scale;
  }
  canvas.classList.toggle('coarse', scale < fine);
  const context = contextOf(canvas);
  if (!context) return null;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.imageSmoothingEnabled = false;
  return context;
}
