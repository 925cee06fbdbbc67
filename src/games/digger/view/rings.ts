/** Rings of light, drawn row by row because the canvas would blur the edge of an arc. */
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import type { Color } from '../../../graphics/color.js';
import { SIZE } from './layout.js';

/** A ring that travels between two radii in `life` seconds, and thins as it goes. */
export interface Ring {
  from: number;
  to: number;
  width: number;
  life: number;
  color: Color;
}

/** A circle this large covers the picture from anywhere on it. */
export const FARTHEST = Math.hypot(SIZE.width, SIZE.height);

/** Fills what lies between two circles. */
export function fillRing(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  inner: number,
  outer: number,
): void {
  const reach = (radius: number, row: number): number =>
    Math.min(SIZE.width, Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2))));
  const [middle, end] = [Math.round(x), Math.min(SIZE.height, y + outer)];
  let row = Math.max(0, Math.floor(y - outer));
  while (row < end) {
    const [top, near, far] = [row, reach(inner, row), reach(outer, row)];
    // Rows of one shape go as one rectangle, which is most rows of a spotlight.
    do row++;
    while (row < end && reach(inner, row) === near && reach(outer, row) === far);
    if (far === near) continue;
    context.fillRect(middle - far, top, far - near, row - top);
    context.fillRect(middle + near, top, far - near, row - top);
  }
}

export function drawRing(context: CanvasRenderingContext2D, ring: Ring & Point, age: number): void {
  const left = 1 - age / ring.life;
  const radius = lerp(ring.to, ring.from, left * left);
  context.fillStyle = ring.color;
  const width = 1 + ring.width * left;
  // Added to the picture, so that a monster shows through it. A faint wake lies inside the edge.
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = Math.min(0.7, 2 * left);
  fillRing(context, ring, radius, radius + width);
  context.globalAlpha /= 4;
  fillRing(context, ring, Math.max(0, radius - 3 * width), radius);
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
}
