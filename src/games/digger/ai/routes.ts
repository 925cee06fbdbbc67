/** The digger's cheapest safe way to every cell. Costs are in cells of driving. */
import { DOWN, UP, isHorizontal, opposite, type Direction } from '../../../core/direction.js';
import { neighbor } from '../../../core/grid.js';
import { findPaths, type PathStart, type Paths } from '../../../core/path.js';
import { canPush } from '../sim/bags.js';
import { BOARD, CELLS, cellBehind, distanceToCell, isCentered, nearestCell } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { CELL, TUNING } from '../sim/tuning.js';
import type { Danger } from './danger.js';
import { isOverPartner } from './teamwork.js';

export const TICKS_PER_CELL = CELL / TUNING.diggerSpeed;

/** Beyond this many cells of driving, a bag now falling will have landed. */
const HORIZON = 3;
const COST = {
  nearMonster: 2,
  underBag: 4,
  push: 3,
  turnBack: 0.6,
  emerald: -0.3,
  overPartner: 12,
};

/** Cells between the digger and the nearest monster on reaching `cell`, if all come for it. */
export function leadAt(state: DiggerState, danger: Danger, cell: number, steps: number): number {
  const arrival = steps * TICKS_PER_CELL;
  if (state.bonusTicks > arrival + 2 * TICKS_PER_CELL) return Infinity;
  return ((danger.monsterTicks[cell] - arrival) * state.difficulty.nobbinSpeed) / CELL;
}

/** Whether a bag would come down before the digger is through `cell`. */
export function isCrushing(danger: Danger, cell: number, steps: number): boolean {
  return danger.bagTicks[cell] < (steps + 1) * TICKS_PER_CELL;
}

export function isBlocked(
  state: DiggerState,
  danger: Danger,
  cell: number,
  direction: Direction,
): boolean {
  const bag = danger.bags[cell];
  return !!bag && !(isHorizontal(direction) && canPush(state, bag, direction));
}

/** By pushing a bag in this cell, or by digging under one. */
function loosensBagOverPartner(state: DiggerState, { bags }: Danger, cell: number): boolean {
  return [cell, neighbor(BOARD, cell, UP)].some((at) => bags[at] && isOverPartner(state, at));
}

function costToEnter(
  state: DiggerState,
  danger: Danger,
  cell: number,
  direction: Direction,
  steps: number,
  caution: number,
): number {
  if (isBlocked(state, danger, cell, direction)) return Infinity;
  // Monsters are judged where they stand, but the very next move allows for theirs.
  const lead = leadAt(state, danger, cell, steps <= 1 ? steps : 0);
  if (lead < 1 || (steps <= HORIZON && isCrushing(danger, cell, steps))) return Infinity;
  let risk = lead < 2 ? COST.nearMonster : 0;
  if (danger.bagTicks[cell] < Infinity) risk += COST.underBag;
  if (danger.bags[cell]) risk += COST.push;
  if (state.team && loosensBagOverPartner(state, danger, cell)) risk += COST.overPartner;
  return Math.min(steps, 1) * (1 + state.emeralds[cell] * COST.emerald) + risk * caution;
}

/** `heading` is the way it was driving; `caution` scales the price of risks that are not deadly. */
export function findRoutes(
  state: DiggerState,
  danger: Danger,
  heading: Direction,
  caution: number,
): Paths {
  const { digger } = state;
  const turnCost = (direction: Direction, steps: number): number =>
    steps <= 1 && direction === opposite(heading) ? COST.turnBack : 0;
  const starts: PathStart[] = isCentered(digger)
    ? [{ cell: nearestCell(digger) }]
    : [digger.facing, opposite(digger.facing)].map((direction) => {
        const cell = cellBehind(digger, opposite(direction));
        const steps = distanceToCell(digger, cell) / CELL;
        const cost = costToEnter(state, danger, cell, direction, steps, caution);
        return { cell, steps, cost: cost + turnCost(direction, steps) };
      });
  return findPaths(BOARD, starts, (from, to, direction, steps) => {
    // Digging down from under a bag brings it down the same shaft.
    const isShaft = direction === DOWN && danger.bags[neighbor(BOARD, from, UP)];
    const cost = costToEnter(state, danger, to, direction, steps, caution);
    return cost + turnCost(direction, steps) + (isShaft ? COST.underBag : 0);
  });
}

/** The cells to paint red: within two of a monster, or under an unstable bag. */
export function riskyCells(state: DiggerState, danger: Danger): number[] {
  const risky: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    if (leadAt(state, danger, cell, 0) <= 2 || danger.bagTicks[cell] < Infinity) risky.push(cell);
  }
  return risky;
}
