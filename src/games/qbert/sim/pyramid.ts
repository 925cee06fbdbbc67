/** The pyramid's geometry. A cube is one number, counted along each row from the top down. */
import { Input } from '../../../core/input.js';
import { times } from '../../../core/math.js';

export interface Cell {
  row: number;
  col: number;
}

export const ROWS = 7;
export const TOP = 0;
/** What lies past the edge. */
export const NO_CUBE = -1;

export const UP_LEFT = 0;
export const UP_RIGHT = 1;
export const DOWN_LEFT = 2;
export const DOWN_RIGHT = 3;
/** Only Ugg and Wrongway go straight sideways. */
export const WEST = 4;
export const EAST = 5;
export type Heading = 0 | 1 | 2 | 3 | 4 | 5;

export const DIAGONALS: readonly Heading[] = [UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT];
/** The button for each diagonal. */
export const BUTTONS: readonly Input[] = [Input.Up, Input.Right, Input.Left, Input.Down];

const ROW_STEP = [-1, -1, 1, 1, 0, 0];
const COL_STEP = [-1, 0, 0, 1, -1, 1];

export function cubeAt(row: number, col: number): number {
  return row < ROWS && col >= 0 && col <= row ? (row * (row + 1)) / 2 + col : NO_CUBE;
}

/** The row and column of each cube. */
export const CELLS: readonly Readonly<Cell>[] = times(ROWS, (row) =>
  times(row + 1, (col) => ({ row, col })),
).flat();

/** The cell one hop away, which may be off the pyramid. */
export function cellToward(cube: number, heading: Heading): Cell {
  return { row: CELLS[cube].row + ROW_STEP[heading], col: CELLS[cube].col + COL_STEP[heading] };
}

const NEIGHBOURS = CELLS.map((_, cube) =>
  ROW_STEP.map((_, heading) => {
    const { row, col } = cellToward(cube, heading as Heading);
    return cubeAt(row, col);
  }),
);

export function neighbour(cube: number, heading: Heading): number {
  return NEIGHBOURS[cube][heading];
}

/** For each cube, those that the hero can hop to. */
export const EXITS: readonly (readonly number[])[] = NEIGHBOURS.map((cubes) =>
  cubes.slice(0, DIAGONALS.length).filter((cube) => cube !== NO_CUBE),
);

/** The two dead ends, at the bottom. */
export const CORNERS = CELLS.map((_, cube) => cube).filter((cube) => EXITS[cube].length === 1);

/** The fewest diagonal hops from one cube to another. */
export function hopsBetween(from: number, to: number): number {
  const cols = CELLS[to].col - CELLS[from].col;
  return Math.abs(cols) + Math.abs(CELLS[to].row - CELLS[from].row - cols);
}

/** How far right of the top cube a cell is drawn, in cube widths. */
export function across({ row, col }: Cell): number {
  return col - row / 2;
}
