/** The picture's measures, in art pixels. The ground's surface is at y = 0. */
import type { Point } from '../../../core/game.js';
import { clamp } from '../../../core/math.js';
import { Camera } from '../../../graphics/camera.js';
import type { Size } from '../../../graphics/renderer.js';
import { COLUMNS, ROWS, TILE as UNITS } from '../sim/tuning.js';

export const TILE = 24;
/** Less than the rig's sight, so that away from the walls the camera shows hardly more. */
export const SIZE = { width: 14 * TILE, height: 10.5 * TILE } as const;

/** Where a position of the rules lies. */
export function placeOf({ x, y }: Point): Point {
  return { x: (x * TILE) / UNITS, y: (y * TILE) / UNITS };
}

/** The position of the rules that lies at a place. */
export function positionOf({ x, y }: Point): Point {
  return { x: (x * UNITS) / TILE, y: (y * UNITS) / TILE };
}

/** The middle of a column and row. */
export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

const UPRIGHT_WIDTH = 10 * TILE;

/** On an upright phone it shows about as much ground, in a narrow picture with a larger rig. */
export function uprightSize(tallness: number): Size {
  return { width: UPRIGHT_WIDTH, height: Math.round(UPRIGHT_WIDTH * tallness) };
}

/** The part of the world that is in the picture. */
export type Viewport = Point & Size;

/** How far down the picture the rig stands. Upright, that is above the thumbs; at the station, under the shop. */
function rigShare({ width, height }: Size, isShopping: boolean): number {
  if (height > width) return isShopping ? 0.56 : 0.44;
  return isShopping ? 0.875 : 0.5;
}

/** The picture's top left corner. It keeps to the rig, but stops one tile into the world's walls. */
export function cameraGoal({ x, y }: Point, size: Size, isShopping = false): Point {
  const level = isShopping ? 0 : clamp(y, -TILE, (ROWS + 1) * TILE - SIZE.height / 2);
  return {
    x: clamp(x - size.width / 2, -TILE, (COLUMNS + 1) * TILE - size.width),
    y: level - Math.round(size.height * rigShare(size, isShopping)),
  };
}

const CAMERA_SHARE = 0.12;
const CAMERA_MAX_LAG = 3 * TILE;

export function createCamera(): Camera {
  return new Camera(CAMERA_SHARE, CAMERA_MAX_LAG);
}

/** Visits each tile that is in sight, or lies within `margin` of it. */
export function eachTileInView(
  { x, y, width, height }: Viewport,
  visit: (column: number, row: number) => void,
  margin = 0,
): void {
  const [right, bottom] = [x + width + margin, y + height + margin];
  for (let row = Math.max(Math.floor((y - margin) / TILE), 0); row * TILE < bottom; row++) {
    for (let column = Math.floor((x - margin) / TILE); column * TILE < right; column++)
      visit(column, row);
  }
}
