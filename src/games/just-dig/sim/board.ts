/** Cells, and where things are among them. */
import { DOWN, LEFT, RIGHT, UP, dx, dy, type Direction } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { cellAt, pointOf, type Grid } from '../../../core/grid.js';
import { times } from '../../../core/math.js';
import type { Critter, Digger, Rock, Tunnels } from './state.js';
import { CELL, COLUMNS, ROWS, TUNING } from './tuning.js';

export const BOARD: Grid = { columns: COLUMNS, rows: ROWS };
export const START = cellAt(BOARD, TUNING.start.x, TUNING.start.y) | 0;

const POINTS = times(COLUMNS * ROWS, (cell) => pointOf(BOARD, cell));

/**
 * The rules read these, never a `Point`: points elsewhere hold fractions, so a number read from
 * one is a boxed float, and slows whatever it is stored in.
 */
export const COLUMN_OF = Uint8Array.from(POINTS, ({ x }) => x);
export const ROW_OF = Uint8Array.from(POINTS, ({ y }) => y);

/** Every cell within the ring of bedrock. */
export const INSIDE = POINTS.map((_, cell) => cell).filter((cell) => !isBedrock(cell));

export function at(cell: number): Readonly<Point> {
  return POINTS[cell];
}

export function isBedrock(cell: number): boolean {
  const { x, y } = POINTS[cell];
  return x === 0 || y === 0 || x === COLUMNS - 1 || y === ROWS - 1;
}

export function isOpen(tunnels: Tunnels, cell: number): boolean {
  return (tunnels[ROW_OF[cell]] & (1 << COLUMN_OF[cell])) !== 0;
}

export function carve(tunnels: Tunnels, cell: number): void {
  tunnels[ROW_OF[cell]] |= 1 << COLUMN_OF[cell];
}

/** The ring of bedrock keeps this on the board for any cell within it. */
export function next(cell: number, direction: Direction): number {
  return cell + dx(direction) + dy(direction) * COLUMNS;
}

export function distance(a: number, b: number): number {
  return Math.abs(COLUMN_OF[a] - COLUMN_OF[b]) + Math.abs(ROW_OF[a] - ROW_OF[b]);
}

/** Along the axis with the larger gap. */
export function directionTo(from: number, to: number): Direction {
  const across = COLUMN_OF[to] - COLUMN_OF[from];
  const down = ROW_OF[to] - ROW_OF[from];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? LEFT : RIGHT;
  return down < 0 ? UP : DOWN;
}

function nearestLine(units: number): number {
  return ((units + CELL / 2) / CELL) | 0;
}

/** The cell that holds the digger's centre. On a border, it is the one that the digger faces away from. */
export function diggerCell({ x, y, facing }: Digger): number {
  return nearestLine(y - dy(facing)) * COLUMNS + nearestLine(x - dx(facing));
}

export function isCentred({ x, y }: Digger): boolean {
  return (x + y) % CELL === 0;
}

/** In units: how far the digger has gone beyond its cell's centre, or below 0, how far it has yet to go. */
export function pastCentre(digger: Digger): number {
  const { x, y } = POINTS[diggerCell(digger)];
  return (digger.x - x * CELL) * dx(digger.facing) + (digger.y - y * CELL) * dy(digger.facing);
}

export function diggerPosition({ x, y }: Digger): Point {
  return { x: x / CELL, y: y / CELL };
}

export function isBurrowing({ kind, action }: Critter): boolean {
  return kind === 'mottle' && action === 'attack';
}

/** The cell that holds a critter's centre. */
export function critterCell({ cell, facing, stride, strideLength }: Critter): number {
  return stride * 2 > strideLength ? next(cell, facing) : cell;
}

/** In cells, fractional while it walks or burrows. */
export function positionOf(critter: Critter): Point {
  const { cell, facing, stride, strideLength, trail, ticks, length } = critter;
  if (!isBurrowing(critter)) {
    const share = stride / strideLength;
    return { x: at(cell).x + dx(facing) * share, y: at(cell).y + dy(facing) * share };
  }
  const along = Math.min((length - ticks) / (length - TUNING.surfacing), 1) * (trail.length - 1);
  const [from, to] = [at(trail[Math.floor(along)]), at(trail[Math.ceil(along)])];
  return { x: from.x + (to.x - from.x) * (along % 1), y: from.y + (to.y - from.y) * (along % 1) };
}

export function rockPosition({ cell, state, ticks }: Rock): Point {
  return { x: at(cell).x, y: at(cell).y + (state === 'falling' ? 1 - ticks / TUNING.rockFall : 0) };
}

/** The cell that holds a rock's centre. */
export function rockCell({ cell, state, ticks }: Rock): number {
  return state === 'falling' && ticks * 2 < TUNING.rockFall ? cell + COLUMNS : cell;
}

export function hasRock(rocks: readonly Rock[], cell: number): boolean {
  for (const rock of rocks) if (rockCell(rock) === cell) return true;
  return false;
}

/** Whether a rock is shaking or falling over a cell, with nothing in between to stop it. */
export function isUnderLooseRock(tunnels: Tunnels, rocks: readonly Rock[], cell: number): boolean {
  for (const rock of rocks) {
    if (rock.state === 'resting') continue;
    for (let below = rock.cell + COLUMNS; isOpen(tunnels, below); below += COLUMNS)
      if (below === cell) return true;
  }
  return false;
}

/** Whether a critter other than `except` is in a cell, stepping into it, or about to surface there. */
export function isTaken(critters: readonly Critter[], cell: number, except?: Critter): boolean {
  for (const critter of critters) {
    if (critter === except) continue;
    if (
      critter.cell === cell ||
      (critter.stride > 0 && next(critter.cell, critter.facing) === cell)
    )
      return true;
    if (critter.kind === 'mottle' && critter.targets[0] === cell) return true;
  }
  return false;
}
