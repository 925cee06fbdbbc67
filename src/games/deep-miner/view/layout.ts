/** The picture's measures, in art pixels. The ground's surface is at y = 0. */
import type { Point } from '../../../core/game.js';
import { clamp } from '../../../core/math.js';
import { COLUMNS, ROWS, TILE as UNITS } from '../sim/tuning.js';

export const TILE = 24;
/** A little less than the rig's sight, so that away from the walls the camera shows hardly more. */
export const SIZE = { width: 16 * TILE, height: 12 * TILE } as const;

/** Where a position of the rules lies. */
export function placeOf({ x, y }: Point): Point {
  return { x: (x * TILE) / UNITS, y: (y * TILE) / UNITS };
}

/** The middle of a column and row. */
export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

/** How far the camera looks up at the station, so that the rig shows under the shop. */
const SHOP_LIFT = 4.5 * TILE;

/** The camera keeps to the rig, but stops one tile into the world's walls. */
export function cameraGoal({ x, y }: Point, isShopping = false): Point {
  return {
    x: clamp(x, SIZE.width / 2 - TILE, (COLUMNS + 1) * TILE - SIZE.width / 2),
    y: isShopping ? -SHOP_LIFT : clamp(y, -TILE, (ROWS + 1) * TILE - SIZE.height / 2),
  };
}

/** Visits each tile that shows in a picture whose top left corner is at `corner`, or within `margin`. */
export function eachTileInView(
  corner: Point,
  visit: (column: number, row: number) => void,
  margin = 0,
): void {
  const bottom = corner.y + SIZE.height + margin;
  const right = corner.x + SIZE.width + margin;
  for (let row = Math.max(Math.floor((corner.y - margin) / TILE), 0); row * TILE < bottom; row++) {
    for (let column = Math.floor((corner.x - margin) / TILE); column * TILE < right; column++)
      visit(column, row);
  }
}
