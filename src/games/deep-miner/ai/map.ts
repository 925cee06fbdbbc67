/** The pilots' map: the world as far as it has been seen, under one row of sky to drive along. */
import type { Point } from '../../../core/game.js';
import type { Grid } from '../../../core/grid.js';
import { knownTileAt, tileOf } from '../sim/ground.js';
import type { Ground, Rig } from '../sim/state.js';
import { COLUMNS, ROWS } from '../sim/tuning.js';

export const MAP: Grid = { columns: COLUMNS, rows: ROWS + 1 };

export const columnOf = (cell: number): number => cell % COLUMNS;
/** The world's row, so -1 on the surface. */
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS) - 1;
export const placeOf = (cell: number): Point => ({ x: columnOf(cell), y: rowOf(cell) });

/** A rig high in the sky counts as on the surface. */
export function cellOf(rig: Rig): number {
  return Math.max(tileOf(rig.y) + 1, 0) * COLUMNS + tileOf(rig.x);
}

export function tileIn(ground: Ground, cell: number): number {
  return knownTileAt(ground, columnOf(cell), rowOf(cell));
}
