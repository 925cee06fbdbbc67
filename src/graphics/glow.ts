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
  for (let row = -rows; row < rows; row++) {
    const reach = Math.round(Math.sqrt(rows * rows - (row + 0.5) ** 2));
    context.fillRect(Math.round(x) - reach, Math.round(y) + row, 2 * reach, 1);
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
