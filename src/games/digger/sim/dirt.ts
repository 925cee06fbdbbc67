/** Digging, and the tunnels that it leaves. */
import { DIRECTIONS, opposite, type Direction } from '../../../core/direction.js';
import { NO_CELL, neighbor } from '../../../core/grid.js';
import { BOARD, cellBehind, pastLine, shift } from './space.js';
import type { Body, DiggerState } from './state.js';
import { CELL, TUNING } from './tuning.js';

type Dirt = Pick<DiggerState, 'dug' | 'tunnels'>;

/** The index in `dug` of one side of a cell. */
function sideOf(cell: number, direction: Direction): number {
  return cell * 4 + 31 - Math.clz32(direction);
}

export function isHollow(dirt: Dirt, cell: number): boolean {
  return dirt.tunnels[cell] !== 0;
}

function openIfDugEnough(dirt: Dirt, from: number, direction: Direction): void {
  const { dug, tunnels } = dirt;
  const to = neighbor(BOARD, from, direction);
  if (to === NO_CELL || tunnels[from] & direction) return;
  const back = opposite(direction);
  const isWall = isHollow(dirt, from) && isHollow(dirt, to);
  const needed = isWall ? TUNING.openThroughWall : TUNING.openIntoDirt;
  if (dug[sideOf(from, direction)] + dug[sideOf(to, back)] < needed) return;
  tunnels[from] |= direction;
  tunnels[to] |= back;
  if (isWall) return;
  // A newly hollow cell may meet tunnels that were begun toward it and left.
  for (const side of DIRECTIONS) {
    openIfDugEnough(dirt, from, side);
    openIfDugEnough(dirt, to, side);
  }
}

/** Digs from `start` to `end` units out of a cell's middle. Returns whether any dirt was there. */
export function dig(
  dirt: Dirt,
  cell: number,
  direction: Direction,
  start: number,
  end: number,
): boolean {
  const { dug } = dirt;
  const side = sideOf(cell, direction);
  if (end <= dug[side] || start > dug[side]) return false;
  const dirtEnds = CELL - dug[sideOf(neighbor(BOARD, cell, direction), opposite(direction))];
  if (dirtEnds === dug[side]) return false;
  dug[side] = Math.min(end, dirtEnds);
  openIfDugEnough(dirt, cell, direction);
  return true;
}

/** Moves a body, no farther than the next grid line. Returns whether it had to dig. */
export function burrow(dirt: Dirt, body: Body, direction: Direction, length: number): boolean {
  const start = pastLine(body, direction);
  const hasDug = dig(dirt, cellBehind(body, direction), direction, start, start + length);
  shift(body, direction, length);
  return hasDug;
}

/** Whether something at `at` can go `length` farther, up to the next grid line, without digging. */
export function isClearAhead(dirt: Dirt, at: Body, direction: Direction, length: number): boolean {
  const from = cellBehind(at, direction);
  if (dirt.tunnels[from] & direction) return true;
  const to = neighbor(BOARD, from, direction);
  if (to === NO_CELL) return false;
  const start = pastLine(at, direction);
  return (
    start + length <= dirt.dug[sideOf(from, direction)] ||
    CELL - start <= dirt.dug[sideOf(to, opposite(direction))]
  );
}
