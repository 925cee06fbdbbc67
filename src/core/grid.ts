/** Rectangular boards. A cell is one number, `row * columns + column`, to index arrays with. */
import { DOWN, LEFT, RIGHT, UP, type Direction } from './direction.js';
import type { Point } from './game.js';

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export const NO_CELL = -1;

export function cellAt(grid: Grid, column: number, row: number): number {
  return row * grid.columns + column;
}

export function pointOf(grid: Grid, cell: number): Point {
  return { x: cell % grid.columns, y: Math.floor(cell / grid.columns) };
}

/** The next cell in a direction; `NO_CELL` past the border. */
export function neighbor(grid: Grid, cell: number, direction: Direction): number {
  const { columns, rows } = grid;
  if (direction === UP) return cell >= columns ? cell - columns : NO_CELL;
  if (direction === DOWN) return cell < columns * (rows - 1) ? cell + columns : NO_CELL;
  if (direction === LEFT) return cell % columns > 0 ? cell - 1 : NO_CELL;
  return cell % columns < columns - 1 ? cell + 1 : NO_CELL;
}

/**
 * Sets `marks` to 1 on every cell that can be reached from `cell`, where `exits` holds each cell's
 * open direction bits. Cells already marked with anything but 0 are walls. It recurses so as not
 * to allocate, which suits boards of up to a few thousand cells.
 */
export function flood(grid: Grid, exits: Uint8Array, marks: Uint8Array, cell: number): void {
  if (marks[cell] !== 0) return;
  marks[cell] = 1;
  const open = exits[cell];
  const { columns } = grid;
  // Looking first saves most of the calls.
  if (open & UP && !marks[cell - columns]) flood(grid, exits, marks, cell - columns);
  if (open & DOWN && !marks[cell + columns]) flood(grid, exits, marks, cell + columns);
  if (open & LEFT && !marks[cell - 1]) flood(grid, exits, marks, cell - 1);
  if (open & RIGHT && !marks[cell + 1]) flood(grid, exits, marks, cell + 1);
}
