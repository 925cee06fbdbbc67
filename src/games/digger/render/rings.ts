/** Rings of light. */
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import type { Color } from '../../../graphics/color.js';
import { fillRing } from '../../../graphics/glow.js';
import { SIZE } from './layout.js';

/** A ring that travels between two radii in `life` seconds, and thins as it goes. */
export interface Ring {
  from: number;
  to: number;
  width: number;
  life: number;
  color: Color;
}

export function drawRing(context: CanvasRenderingContext2D, ring: Ring & Point, age: number): void {
  const left = 1 - age / ring.life;
  const radius = lerp(ring.to, ring.from, left * left);
  context.fillStyle = ring.color;
  const width = 1 + ring.width * left;
  // Added to the picture, so that a monster shows through it. A faint wake lies inside the edge.
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = Math.min(0.7, 2 * left);
  fillRing(context, SIZE, ring, radius, radius + width);
  context.globalAlpha /= 4;
  fillRing(context, SIZE, ring, Math.max(0, radius - 3 * width), radius);
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
}
