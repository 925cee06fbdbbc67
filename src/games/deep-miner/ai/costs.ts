/** The expert's account of the time, fuel and hull that moving about takes. */
import { UNKNOWN } from '../sim/ground.js';
import { eased, heatOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { AIR } from '../sim/tiles.js';
import { COLUMNS, LAYERS, MAGMA, ROWS, TUNING } from '../sim/tuning.js';
import { rowOf, tileIn } from './map.js';
import { canDrill, drillTicks, RESERVE, START_TICKS, travelTicks } from './routes.js';

const { fuelUse, homeMargin } = TUNING;
/** Of thrust, to stop at a corner and start again. */
const TURN_TICKS = 10;
/** Fuel for a tick of opening new ground, with the longer way home that comes of it. */
const DIGGING_FUEL = 48;
/** Starts and stops in the heat take a little longer than counted. */
const HEAT_MARGIN = 1.05;
const HOT_ROW = LAYERS[MAGMA].top;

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
    wear += (Math.min(row + 1, LAYERS[layer + 1]?.top ?? ROWS) - top) * heatOf(state, top);
  }
  return wear * travelTicks(-COLUMNS);
}

/** One step between cells, having come by way of `before`; `null` if it cannot be taken. */
export function stepCost(state: MinerState, before: number, from: number, to: number): Cost | null {
  const tile = tileIn(state.ground, to);
  const isFall = to - from === COLUMNS;
  let ticks, fuel;
  if (tile === AIR) {
    const turning = to - from === from - before ? 0 : TURN_TICKS;
    ticks = turning + travelTicks(to - from);
    fuel = (isFall ? turning : ticks) * fuelUse.flying;
  } else {
    if (tile === UNKNOWN || !canDrill(state, before, from, to)) return null;
    const drilling = drillTicks(state.upgrades.drill, tile);
    ticks = drilling + START_TICKS;
    fuel = drilling * fuelUse.drilling + (isFall ? 0 : START_TICKS * fuelUse.driving);
  }
  const row = rowOf(to);
  return { ticks, fuel, hull: row < HOT_ROW ? 0 : ticks * heatOf(state, row) };
}

/**
 * Getting home from a cell, where `back` is the fuel that a count of tiles gives. It keeps the
 * gauge's margin, or the low-fuel alarm would sound for a third of the game.
 */
export function homeCost(state: MinerState, cell: number, back: number): Cost {
  const row = rowOf(cell);
  const ticks = back / fuelUse.flying;
  const detour = Math.max(ticks - (row + 2) * travelTicks(-COLUMNS), 0) * homeMargin;
  // The detour may lie anywhere on the way, so it counts as being in the worst of the heat.
  const heat = row < HOT_ROW ? 0 : Math.max(heatOf(state, row), heatOf(state, HOT_ROW));
  return { ticks, fuel: back * homeMargin, hull: climbWear(state, row) + detour * heat };
}

/** For how many ticks the rig could dig at a cell, on top of a cost; below 0 if it cannot bear that. */
export function spareTicks(state: MinerState, cost: Cost, cell: number): number {
  const fuel = state.fuel - RESERVE.fuel - eased(state, cost.fuel);
  const hull = state.hull - RESERVE.hull - cost.hull * HEAT_MARGIN;
  if (hull <= 0) return -1;
  return Math.min(fuel / eased(state, DIGGING_FUEL), hull / heatOf(state, rowOf(cell)));
}
