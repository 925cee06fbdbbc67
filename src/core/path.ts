/** Cheapest paths over a grid of up to 32,767 cells, by Dijkstra's method. */
import FlatQueue from 'flatqueue';
import { DIRECTIONS, type Direction } from './direction.js';
import { NO_CELL, neighbor, type Grid } from './grid.js';

/** Where a search begins. A mover between two cells begins at both, each part of a step away. */
export interface PathStart {
  cell: number;
  cost?: number;
  steps?: number;
}

/** The price of one move, or `Infinity` to forbid it. `steps` counts this move too. */
export type StepCost = (from: number, to: number, direction: Direction, steps: number) => number;

/** The cheapest way to every cell. Typed arrays, because the garbage collector never moves those. */
export interface Paths {
  /** `Infinity` where there is no way. */
  readonly cost: Float64Array;
  readonly steps: Float64Array;
  readonly previous: Int16Array;
}

/**
 * `stopsAt` hears of each cell, cheapest first, with the cell before it. If it ends the search,
 * only the ways to the cells that it has heard of are sure to be the cheapest.
 */
export function findPaths(
  grid: Grid,
  starts: readonly PathStart[],
  stepCost: StepCost,
  stopsAt?: (cell: number, previous: number) => boolean,
): Paths {
  const size = grid.columns * grid.rows;
  const cost = new Float64Array(size).fill(Infinity);
  const steps = new Float64Array(size);
  const previous = new Int16Array(size).fill(NO_CELL);
  const queue = new FlatQueue<number>();

  function offer(cell: number, from: number, newCost: number, newSteps: number): void {
    if (newCost >= cost[cell]) return;
    cost[cell] = newCost;
    steps[cell] = newSteps;
    previous[cell] = from;
    queue.push(cell, newCost);
  }

  for (const start of starts) offer(start.cell, NO_CELL, start.cost ?? 0, start.steps ?? 0);
  while (queue.length > 0) {
    const queuedCost = queue.peekValue()!;
    const from = queue.pop()!;
    if (queuedCost > cost[from]) continue;
    if (stopsAt?.(from, previous[from])) break;
    const nextSteps = steps[from] + 1;
    for (const direction of DIRECTIONS) {
      const to = neighbor(grid, from, direction);
      if (to === NO_CELL || cost[to] <= queuedCost) continue;
      offer(to, from, queuedCost + stepCost(from, to, direction, nextSteps), nextSteps);
    }
  }
  return { cost, steps, previous };
}

/** The cells from a start to `goal`, both included; empty if there is no way. */
export function routeTo(paths: Paths, goal: number): number[] {
  const route: number[] = [];
  if (paths.cost[goal] === Infinity) return route;
  for (let cell = goal; cell !== NO_CELL; cell = paths.previous[cell]) route.push(cell);
  return route.reverse();
}
