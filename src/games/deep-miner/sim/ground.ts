/** Reading and changing the ground, and what of it has been in sight. */
import type { Point } from '../../../core/game.js';
import type { Ground } from './state.js';
import { AIR, WALL } from './tiles.js';
import { COLUMNS, LAYERS, ROWS, TILE, TUNING } from './tuning.js';

/** Added to a tile once it has been in sight. */
export const SEEN = 128;
/** What `knownTileAt` gives for a tile that has not. */
export const UNKNOWN = -1;

/** The column or row that a position lies in. */
export function tileOf(position: number): number {
  return Math.floor(position / TILE);
}

export function centreOf(column: number, row: number): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

function storedAt(ground: Ground, column: number, row: number): number {
  if (column < 0 || column >= COLUMNS || row >= ROWS) return WALL | SEEN;
  return row < 0 ? AIR | SEEN : ground[row][column];
}

export function tileAt(ground: Ground, column: number, row: number): number {
  return storedAt(ground, column, row) & ~SEEN;
}

/** The only way in which a pilot may look at the ground. */
export function knownTileAt(ground: Ground, column: number, row: number): number {
  const stored = storedAt(ground, column, row);
  return stored & SEEN ? stored & ~SEEN : UNKNOWN;
}

export function withTile(ground: Ground, column: number, row: number, tile: number): Ground {
  const rows = ground.slice();
  rows[row] = ground[row].slice();
  rows[row][column] = tile | SEEN;
  return rows;
}

/** The ground after a look round from a position. It is the same object if nothing was new. */
export function afterLooking(ground: Ground, from: Point): Ground {
  const { sight } = TUNING;
  const left = Math.max(tileOf(from.x) - sight.columns, 0);
  const right = Math.min(tileOf(from.x) + sight.columns, COLUMNS - 1);
  const bottom = Math.min(tileOf(from.y) + sight.rows, ROWS - 1);
  let rows: Uint8Array[] | undefined;
  for (let row = Math.max(tileOf(from.y) - sight.rows, 0); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (ground[row][column] & SEEN) continue;
      rows ??= ground.slice();
      if (rows[row] === ground[row]) rows[row] = ground[row].slice();
      rows[row][column] |= SEEN;
    }
  }
  return rows ?? ground;
}

/** The index into `LAYERS` of a row. The sky counts as topsoil. */
export function layerAt(row: number): number {
  let layer = 0;
  while (layer + 1 < LAYERS.length && LAYERS[layer + 1].top <= row) layer++;
  return layer;
}

/** The first row below a layer. */
export function bottomOf(layer: number): number {
  return LAYERS[layer + 1]?.top ?? ROWS;
}
