/** Cycles of real time in seconds, which game speed cannot hurry, and movement between two ticks. */
import type { Point } from '../core/game.js';
import { lerp } from '../core/math.js';

/** Faster flashing can bring on seizures (WCAG 2.3.1). */
const MOST_FLASHES_A_SECOND = 3;

/** Which of `frames` frames shows now, when `rate` of them pass each second. */
export function frameAt(time: number, rate: number, frames: number): number {
  return Math.floor(time * rate) % frames;
}

/** Swings between -1 and 1, `rate` times a second. */
export function wave(time: number, rate: number): number {
  return Math.sin(time * rate * 2 * Math.PI);
}

/** Whether a warning light is on. For a player who prefers reduced motion it stays on. */
export function flash(
  { time, reducedMotion }: { time: number; reducedMotion: boolean },
  rate = 2.5,
): boolean {
  return reducedMotion || frameAt(time, 2 * Math.min(rate, MOST_FLASHES_A_SECOND), 2) === 0;
}

/** Whether something that happens `rate` times a second falls between two moments. */
export function isDue(from: number, to: number, rate: number): boolean {
  return Math.floor(to * rate) > Math.floor(from * rate);
}

/** Where to draw something between two ticks. A move longer than `maxStep` is a jump, not a glide. */
export function interpolate(
  before: Point | null | undefined,
  now: Point,
  blend: number,
  maxStep: number,
): Point {
  if (!before || Math.abs(now.x - before.x) + Math.abs(now.y - before.y) > maxStep) return now;
  return { x: lerp(before.x, now.x, blend), y: lerp(before.y, now.y, blend) };
}

/** The same thing one tick earlier, if it was there. Lists change order; ids do not. */
export function findPrevious<Thing extends { id: number }>(
  things: readonly Thing[],
  { id }: Thing,
): Thing | undefined {
  return things.find((thing) => thing.id === id);
}
