import type { Point } from '../../../core/game.js';
import { pointOf } from '../../../core/grid.js';
import { interpolate } from '../../../graphics/animation.js';
import { BOARD } from '../sim/space.js';
import { CELL, COLUMNS, ROWS } from '../sim/tuning.js';

/** Art pixels in a cell. */
export const TILE = 24;

/** The playing field within the picture. Bedrock borders it, and a strip of sky lies above. */
export const FIELD = { left: 6, top: 18, width: COLUMNS * TILE, height: ROWS * TILE };

/** The whole picture, in art pixels. */
export const SIZE = {
  width: FIELD.width + 2 * FIELD.left,
  height: FIELD.top + FIELD.height + FIELD.left,
};

/** A circle this large covers the picture from anywhere on it. */
export const FARTHEST = Math.hypot(SIZE.width, SIZE.height);

/** The pixel at the middle of a cell, which may be fractional. */
export function centreOf({ x, y }: Point): Point {
  return { x: FIELD.left + (x + 0.5) * TILE, y: FIELD.top + (y + 0.5) * TILE };
}

export function centreOfIndex(cell: number): Point {
  return centreOf(pointOf(BOARD, cell));
}

/** The whole pixel at which a body shows, `blend` of the way from its last tick to this one. */
export function placeOf(body: Point, before?: Point | null, blend = 1): Point {
  const at = interpolate(before, body, blend, CELL / 2);
  const { x, y } = centreOf({ x: at.x / CELL, y: at.y / CELL });
  return { x: Math.round(x), y: Math.round(y) };
}

/** Whether two pixels lie within half a cell of each other. */
export function isNear(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y) < TILE / 2;
}
