/**
 * Where things are: positions in units, and the cells that they fall in. These take a `Body`, not
 * any point, because engines keep a function fast for four layouts at most, and bodies have four.
 */
import { DOWN, LEFT, RIGHT, UP, isHorizontal } from '../../../core/direction.js';
import type { Direction } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { NO_CELL, cellAt, neighbor, type Grid } from '../../../core/grid.js';
import type { Body } from './state.js';
import { CELL, COLUMNS, ROWS, TUNING } from './tuning.js';

export const BOARD: Grid = { columns: COLUMNS, rows: ROWS };
export const CELLS = COLUMNS * ROWS;
export const HALF_CELL = CELL / 2;
export const HOME: Readonly<Point> = { x: TUNING.home.x * CELL, y: TUNING.home.y * CELL };
/** On a map as it is written. The board in play has its own `state.lair`. */
export const LAIR_CELL = cellAt(BOARD, TUNING.lair.x, TUNING.lair.y);
export const HOME_CELL = cellAt(BOARD, TUNING.home.x, TUNING.home.y);

export function nearestCell(at: Body): number {
  return (((at.y + HALF_CELL) / CELL) | 0) * COLUMNS + (((at.x + HALF_CELL) / CELL) | 0);
}

/**
 * A body is placed with these two, never from a `Point`: points elsewhere hold fractions, so a
 * number read from one is a boxed float, and would make every body's position one too.
 */
export function xOf(cell: number): number {
  return (cell % COLUMNS) * CELL;
}

export function yOf(cell: number): number {
  return ((cell / COLUMNS) | 0) * CELL;
}

export function centerOf(cell: number): Point {
  return { x: xOf(cell), y: yOf(cell) };
}

export function inCells(at: Point): Point {
  return { x: at.x / CELL, y: at.y / CELL };
}

export function isCentered(at: Body): boolean {
  return at.x % CELL === 0 && at.y % CELL === 0;
}

/** Along the grid lines, so nothing touches across the corner of a wall. */
export function distance(one: Body, other: Body): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

export function distanceToCell(at: Body, cell: number): number {
  return Math.abs(at.x - xOf(cell)) + Math.abs(at.y - yOf(cell));
}

/** How far `other` lies in front of something at `at` that faces `direction`; negative behind. */
export function distanceAhead(at: Body, direction: Direction, other: Body): number {
  if (direction === UP) return at.y - other.y;
  if (direction === DOWN) return other.y - at.y;
  return direction === LEFT ? at.x - other.x : other.x - at.x;
}

export function distanceAside(at: Body, direction: Direction, other: Body): number {
  return Math.abs(isHorizontal(direction) ? other.y - at.y : other.x - at.x);
}

/** How far something heading in `direction` has come since the last grid line; 0 on one. */
export function pastLine(at: Body, direction: Direction): number {
  const offset = (isHorizontal(direction) ? at.x : at.y) % CELL;
  return offset === 0 || direction === RIGHT || direction === DOWN ? offset : CELL - offset;
}

/** The cell that something heading in `direction` last left, or is in the middle of. */
export function cellBehind(at: Body, direction: Direction): number {
  const column = ((direction === LEFT ? at.x + CELL - 1 : at.x) / CELL) | 0;
  const row = ((direction === UP ? at.y + CELL - 1 : at.y) / CELL) | 0;
  return row * COLUMNS + column;
}

/** The next cell whose middle it will reach; `NO_CELL` at the border. */
export function cellAhead(at: Body, direction: Direction): number {
  return neighbor(BOARD, cellBehind(at, direction), direction);
}

export function facesBorder(at: Body, direction: Direction): boolean {
  return cellAhead(at, direction) === NO_CELL;
}

export function shift(at: Body, direction: Direction, length: number): void {
  if (direction === UP) at.y -= length;
  else if (direction === DOWN) at.y += length;
  else if (direction === LEFT) at.x -= length;
  else at.x += length;
}
