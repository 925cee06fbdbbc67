/** Where things are: positions in units, and the cells that they fall in. */
import { DOWN, LEFT, RIGHT, UP, dx, dy, isHorizontal } from '../../../core/direction.js';
import type { Direction } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { NO_CELL, neighbor, type Grid } from '../../../core/grid.js';
import { CELL, COLUMNS, ROWS, TUNING } from './tuning.js';

export const BOARD: Grid = { columns: COLUMNS, rows: ROWS };
export const CELLS = COLUMNS * ROWS;
export const LAIR: Readonly<Point> = { x: TUNING.lair.x * CELL, y: TUNING.lair.y * CELL };
export const HOME: Readonly<Point> = { x: TUNING.home.x * CELL, y: TUNING.home.y * CELL };

export function nearestCell(at: Point): number {
  return (((at.y + CELL / 2) / CELL) | 0) * COLUMNS + (((at.x + CELL / 2) / CELL) | 0);
}

export function centerOf(cell: number): Point {
  return { x: (cell % COLUMNS) * CELL, y: ((cell / COLUMNS) | 0) * CELL };
}

export function inCells(at: Point): Point {
  return { x: at.x / CELL, y: at.y / CELL };
}

export function isCentered(at: Point): boolean {
  return at.x % CELL === 0 && at.y % CELL === 0;
}

/** Along the grid lines, so nothing touches across the corner of a wall. */
export function distance(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

export function distanceToCell(at: Point, cell: number): number {
  return Math.abs(at.x - (cell % COLUMNS) * CELL) + Math.abs(at.y - ((cell / COLUMNS) | 0) * CELL);
}

/** How far `other` lies in front of something at `at` that faces `direction`; negative behind. */
export function distanceAhead(at: Point, direction: Direction, other: Point): number {
  return (other.x - at.x) * dx(direction) + (other.y - at.y) * dy(direction);
}

export function distanceAside(at: Point, direction: Direction, other: Point): number {
  return Math.abs(isHorizontal(direction) ? other.y - at.y : other.x - at.x);
}

/** How far something heading in `direction` has come since the last grid line; 0 on one. */
export function pastLine(at: Point, direction: Direction): number {
  const offset = (isHorizontal(direction) ? at.x : at.y) % CELL;
  return offset === 0 || direction === RIGHT || direction === DOWN ? offset : CELL - offset;
}

/** The cell that something heading in `direction` last left, or is in the middle of. */
export function cellBehind(at: Point, direction: Direction): number {
  const column = ((direction === LEFT ? at.x + CELL - 1 : at.x) / CELL) | 0;
  const row = ((direction === UP ? at.y + CELL - 1 : at.y) / CELL) | 0;
  return row * COLUMNS + column;
}

/** The next cell whose middle it will reach; `NO_CELL` at the border. */
export function cellAhead(at: Point, direction: Direction): number {
  return neighbor(BOARD, cellBehind(at, direction), direction);
}

export function facesBorder(at: Point, direction: Direction): boolean {
  return cellAhead(at, direction) === NO_CELL;
}

export function shift(at: Point, direction: Direction, length: number): void {
  // `| 0` keeps -0 out, which would turn the field into a boxed float.
  at.x = (at.x + dx(direction) * length) | 0;
  at.y = (at.y + dy(direction) * length) | 0;
}
