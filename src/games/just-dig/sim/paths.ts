/** Ways through the tunnels, and through the dirt. */
import { DIRECTIONS, type Direction } from '../../../core/direction.js';
import { findPaths, routeTo } from '../../../core/path.js';
import { BOARD, hasRock, isBedrock, isOpen, next } from './board.js';
import type { DigState, Tunnels } from './state.js';
import { COLUMNS, ROWS } from './tuning.js';

export const NO_WAY = 255;

// Asked many times a second, so the answer is kept in one place and reused while it holds.
const steps = new Uint8Array(COLUMNS * ROWS);
const queue = new Uint8Array(COLUMNS * ROWS);
let measured = { goal: -1, tunnels: [] as Tunnels };

function isMeasured(tunnels: Tunnels, goal: number): boolean {
  if (measured.goal !== goal) return false;
  for (let y = 0; y < ROWS; y++) if (tunnels[y] !== measured.tunnels[y]) return false;
  return true;
}

/** For each cell, the steps by tunnel to `goal`. The result is good until the next call. */
export function tunnelSteps(tunnels: Tunnels, goal: number): Readonly<Uint8Array> {
  if (isMeasured(tunnels, goal)) return steps;
  measured = { goal, tunnels: tunnels.slice() };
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
