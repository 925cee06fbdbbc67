/** Ways through the tunnels, and through the dirt. */
import { DIRECTIONS, type Direction } from '../../../core/direction.js';
import { NO_CELL } from '../../../core/grid.js';
import { findPaths, routeTo } from '../../../core/path.js';
import { BOARD, hasRock, isBedrock, isOpen, next } from './board.js';
import type { DigState, Tunnels } from './state.js';
import { COLUMNS, ROWS } from './tuning.js';

export const NO_WAY = 255;

/** Room for `tunnelSteps` to work in. It is asked many times a second, so it keeps its last answer. */
export interface Scratch {
  readonly steps: Uint8Array;
  readonly queue: Uint8Array;
  /** What `steps` was measured for. */
  goal: number;
  tunnels: Tunnels;
}

export function newScratch(): Scratch {
  const cells = COLUMNS * ROWS;
  return { steps: new Uint8Array(cells), queue: new Uint8Array(cells), goal: NO_CELL, tunnels: [] };
}

function isMeasured(scratch: Scratch, tunnels: Tunnels, goal: number): boolean {
  if (scratch.goal !== goal) return false;
  for (let y = 0; y < ROWS; y++) if (tunnels[y] !== scratch.tunnels[y]) return false;
  return true;
}

/** For each cell, the steps by tunnel to `goal`. They are written into `scratch`. */
export function tunnelSteps(
  tunnels: Tunnels,
  goal: number,
  scratch: Scratch,
): Readonly<Uint8Array> {
  const { steps, queue } = scratch;
  if (isMeasured(scratch, tunnels, goal)) return steps;
  scratch.goal = goal;
  scratch.tunnels = tunnels.slice();
  steps.fill(NO_WAY);
  steps[(queue[0] = goal)] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (const direction of DIRECTIONS) {
      const cell = next(queue[head], direction);
      if (steps[cell] !== NO_WAY || !isOpen(tunnels, cell)) continue;
      steps[cell] = steps[queue[head]] + 1;
      queue[tail++] = cell;
    }
  }
  return steps;
}

/** The open cells straight ahead, up to a rock, a wall or `length`. */
export function laneFrom(
  { tunnels, rocks }: DigState,
  cell: number,
  direction: Direction,
  length: number,
): number[] {
  const lane: number[] = [];
  for (cell = next(cell, direction); lane.length < length; cell = next(cell, direction)) {
    if (!isOpen(tunnels, cell) || hasRock(rocks, cell)) break;
    lane.push(cell);
  }
  return lane;
}

/** The most direct passage that disturbs no rock, both ends included. Of equals, it digs least. */
export function passage({ tunnels, rocks }: DigState, from: number, to: number): number[] {
  const paths = findPaths(BOARD, [{ cell: from }], (_, cell) => {
    if (isOpen(tunnels, cell)) return 1;
    return isBedrock(cell) || hasRock(rocks, cell) || hasRock(rocks, cell - COLUMNS)
      ? Infinity
      : 1.01;
  });
  return routeTo(paths, to);
}
