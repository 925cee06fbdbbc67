import type { Point } from '../core/game.js';
import { lerp } from '../core/math.js';

/** Where to draw something between two ticks. A move longer than `leap` is a jump, not a glide. */
export function glide(
  before: Point | null | undefined,
  now: Point,
  blend: number,
  leap: number,
): Point {
  if (!before || Math.abs(now.x - before.x) + Math.abs(now.y - before.y) > leap) return now;
  return { x: lerp(before.x, now.x, blend), y: lerp(before.y, now.y, blend) };
}

/** The same thing one tick earlier, if it was there. Lists change order; ids do not. */
export function earlier<Thing extends { id: number }>(
  things: readonly Thing[],
  { id }: Thing,
): Thing | undefined {
  return things.find((thing) => thing.id === id);
}
