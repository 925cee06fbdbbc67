/** Where cells lie in the picture. Half of the ring of bedrock is cropped away. */
import type { Point } from '../../../core/game.js';
import { at } from '../sim/board.js';
import { COLUMNS, ROWS } from '../sim/tuning.js';

export const TILE = 32;
export const SIZE = { width: (COLUMNS - 1) * TILE, height: (ROWS - 1) * TILE };

export function toPixels({ x, y }: Point): Point {
  return { x: x * TILE, y: y * TILE };
}

export function centreOf(cell: number): Point {
  return toPixels(at(cell));
}
