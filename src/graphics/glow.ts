import type { Point } from '../core/game.js';
import type { Color } from './color.js';
import { createLayer } from './layer.js';
import { memo } from './memo.js';
import { drawSprite, type Sprite } from './sprite.js';

const RINGS = 5;

/** Fills a circle row by row, because the canvas would blur the edge of an arc. */
export function fillDisc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
): void {
  const rows = Math.round(radius);
  const reachOf = (row: number): number => Math.round(Math.sqrt(rows * rows - (row + 0.5) ** 2));
  for (let row = -rows; row < rows;) {
    const top = row;
    const reach = reachOf(top);
    // Rows of one width go as one rectangle.
    while (reachOf(++row) === reach);
    context.fillRect(Math.round(x) - reach, Math.round(y) + top, 2 * reach, row - top);
  }
}

/** Fills what lies between two circles, within a picture of this size. `outer` may be `Infinity`. */
export function fillRing(
  context: CanvasRenderingContext2D,
  size: { width: number; height: number },
  { x, y }: Point,
  inner: number,
  outer: number,
): void {
  const reach = (radius: number, row: number): number =>
    Math.min(size.width, Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2))));
  const [middle, end] = [Math.round(x), Math.min(size.height, y + outer)];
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

const halo = memo((color: Color, radius: number): Sprite => {
  const layer = createLayer(2 * radius, 2 * radius);
  layer.fillStyle = color;
  layer.globalAlpha = 1 / RINGS;
  for (let ring = 0; ring < RINGS; ring++) {
    fillDisc(layer, radius, radius, radius * (1 - ring / (RINGS + 2)));
  }
  return layer.canvas;
});

/** Adds a pool of light. Each colour and whole `radius` is baked once, so vary only `strength`. */
export function drawGlow(
  context: CanvasRenderingContext2D,
  color: Color,
  x: number,
  y: number,
  radius: number,
  strength: number,
): void {
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = strength;
  drawSprite(context, halo(color, radius), x, y);
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
}
