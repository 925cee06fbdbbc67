/** The expert's account of the time, fuel and hull that moving about takes. */
import { bottomOf, UNKNOWN } from '../../sim/ground.js';
import { scaledByPace, heatOf } from '../../sim/readings.js';
import type { MinerState } from '../../sim/state.js';
import { AIR } from '../../sim/tiles.js';
import { COLUMNS, LAYERS, MAGMA, TUNING } from '../../sim/tuning.js';
import { rowOf, tileIn } from '../map.js';
import { canDrill, drillTicks, HOT_ROW, RESERVE, START_TICKS, travelTicks } from '../routes.js';

const { fuelUse, homeMargin } = TUNING;
/** Of thrust, to stop at a corner and start again. */
const TURN_TICKS = 10;
/** Fuel for a tick of opening new ground, with the longer way home that comes of it. */
const DIGGING_FUEL = 48;
/** Starts and stops in the heat take a little longer than counted. */
const HEAT_MARGIN = 1.05;

/** Fuel is at the standard pace. */
export interface Cost {
  readonly ticks: number;
  readonly fuel: number;
  readonly hull: number;
}

export const FREE: Cost = { ticks: 0, fuel: 0, hull: 0 };

export function sum(one: Cost, other: Cost): Cost {
  return {
    ticks: one.ticks + other.ticks,
    fuel: one.fuel + other.fuel,
    hull: one.hull + other.hull,
  };
}

/** The hull that heat takes on a straight climb from a row. */
export function climbWear(state: MinerState, row: number): number {
  let wear = 0;
  for (let layer = MAGMA; LAYERS[layer]?.top <= row; layer++) {
    const { top } = LAYERS[layer];
    wear += (Math.min(row + 1, bottomOf(layer)) - top) * heatOf(state, top);
  }
  return wear * travelTicks(-COLUMNS);
}

/** One step between cells, having come by way of `before`; `Infinity` if it cannot be taken. */
export function stepTicks(state: MinerState, before: number, from: number, to: number): number {
  const tile = tileIn(state.ground, to);
  if (tile === AIR) return (to - from === from - before ? 0 : TURN_TICKS) + travelTicks(to - from);
  if (tile === UNKNOWN || !canDrill(state, before, from, to)) return Infinity;
  return drillTicks(state.upgrades.drill, tile) + START_TICKS;
}

/** The fuel for a step that takes `ticks`. Falling is free. */
export function stepFuel({ ground }: MinerState, from: number, to: number, ticks: number): number {
  const isFall = to - from === COLUMNS;
  if (tileIn(ground, to) === AIR)
    return (isFall ? ticks - travelTicks(COLUMNS) : ticks) * fuelUse.flying;
  return (ticks - START_TICKS) * fuelUse.drilling + (isFall ? 0 : START_TICKS * fuelUse.driving);
}

/** The hull that heat takes at a cell in so many ticks. */
export function wearAt(state: MinerState, cell: number, ticks: number): number {
  const row = rowOf(cell);
  return row < HOT_ROW ? 0 : ticks * heatOf(state, row);
}

/**
 * Getting home from a cell, where `back` is the fuel that a count of tiles gives. It keeps the
 * gauge's margin, or the low-fuel alarm would sound for a third of the game.
 */
export function homeCost(state: MinerState, cell: number, back: number): Cost {
  const row = rowOf(cell);
  const ticks = back / fuelUse.flying;
  if (row < HOT_ROW) return { ticks, fuel: back * homeMargin, hull: 0 };
  const detour = Math.max(ticks - (row + 2) * travelTicks(-COLUMNS), 0) * homeMargin;
  // The detour may lie anywhere on the way, so it counts as being in the worst of the heat.
  const heat = Math.max(heatOf(state, row), heatOf(state, HOT_ROW));
  return { ticks, fuel: back * homeMargin, hull: climbWear(state, row) + detour * heat };
}

/** For how many ticks the rig could dig at a cell, on top of this fuel and hull; below 0 if it cannot bear them. */
export function spareTicks(state: MinerState, fuel: number, hull: number, cell: number): number {
  const fuelLeft = state.fuel - RESERVE.fuel - scaledByPace(state, fuel);
  const hullLeft = state.hull - RESERVE.hull - hull * HEAT_MARGIN;
  if (hullLeft <= 0) return -1;
  return Math.min(fuelLeft / scaledByPace(state, DIGGING_FUEL), hullLeft / wearAt(state, cell, 1));
}
