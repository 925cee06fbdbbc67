/** Searching the map for the quickest route, with an account of the fuel and hull that it takes. */
import { NO_CELL } from '../../../core/grid.js';
import { findPaths, routeTo } from '../../../core/path.js';
import { drillBlocker } from '../sim/drill.js';
import { UNKNOWN } from '../sim/ground.js';
import { scaledByPace, heatOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { AIR, STONE, TILES } from '../sim/tiles.js';
import { COLUMNS, FUEL, HULL, LAYERS, MAGMA, TUNING } from '../sim/tuning.js';
import { pathsHome, TRAVEL_FUEL } from '../sim/way-home.js';
import { cellOf, MAP, rowOf, tileIn } from './map.js';

const { fuelUse, strikeTicks, homeMargin } = TUNING;
/** What a trip leaves untouched, for the turns and starts that a count of tiles misses. */
export const RESERVE = { fuel: 2 * FUEL, hull: 15 * HULL };
/** The first row with any heat. */
export const HOT_ROW = LAYERS[MAGMA].top;
/** The part of any way home that lies above all heat. */
const COOL_FUEL = HOT_ROW * TRAVEL_FUEL.up;
/** From rest, into a tile just drilled. */
export const START_TICKS = 18;

const CELLS = MAP.columns * MAP.rows;
/**
 * For each cell that the latest search reached: what getting there takes, the fuel to get home
 * from it, and the cell before it. Every search writes over it.
 */
export const SEARCH_BUFFERS = {
  ticks: new Float64Array(CELLS),
  fuel: new Float64Array(CELLS),
  hull: new Float64Array(CELLS),
  back: new Float64Array(CELLS),
  previous: new Int16Array(CELLS),
};

/** Through one open tile, where `step` is the difference between two cells. */
export function travelFuel(step: number): number {
  return TRAVEL_FUEL[step === COLUMNS ? 'down' : step === -COLUMNS ? 'up' : 'across'];
}

export function travelTicks(step: number): number {
  return step === COLUMNS ? 5 : 12;
}

/** An unseen tile counts as stone. */
export function drillTicks(drill: number, tile: number): number {
  return Math.ceil(TILES[tile === UNKNOWN ? STONE : tile].hitPoints / drill) * strikeTicks;
}

/** Whether the rig, having come to `from` by way of `before`, could drill on into the solid `to`. */
export function canDrill(state: MinerState, before: number, from: number, to: number): boolean {
  const { ground, upgrades } = state;
  const below = from + COLUMNS;
  // Drilling sideways needs a floor, and the route itself may have taken that away.
  const hasFooting =
    to === below || (to !== from - COLUMNS && before !== below && tileIn(ground, below) > AIR);
  return hasFooting && !drillBlocker(upgrades, Math.max(tileIn(ground, to), AIR), rowOf(to));
}

/** The quickest route to a cell through open tiles; empty if there is none. */
export function openRoute({ rig, ground }: MinerState, goal: number): number[] {
  const paths = findPaths(
    MAP,
    [{ cell: cellOf(rig) }],
    (from, to) => (tileIn(ground, to) === AIR ? travelFuel(to - from) : Infinity),
    (cell) => cell === goal,
  );
  return routeTo(paths, goal);
}

export interface RouteQuery {
  /** Where it may leave the tunnels. Keeping this small is what keeps a search short. */
  mayDrill(cell: number, tile: number): boolean;
  isGoal(cell: number, tile: number): boolean;
}

/**
 * The route to the nearest goal from which the rig could still get home; empty if there is none.
 * An unseen tile can be the goal, but is never on the way.
 */
export function nearestRoute(state: MinerState, { mayDrill, isGoal }: RouteQuery): number[] {
  const { ground, upgrades } = state;
  const home = pathsHome(ground).cost;
  const { fuel, hull, back } = SEARCH_BUFFERS;
  const magmaHeat = heatOf(state, HOT_ROW);
  let goal = NO_CELL;

  function stepTicks(from: number, to: number): number {
    const tile = tileIn(ground, to);
    if (tile === AIR) return travelTicks(to - from);
    return mayDrill(to, tile) && canDrill(state, cameFrom, from, to)
      ? drillTicks(upgrades.drill, tile) + START_TICKS
      : Infinity;
  }

  // Both tell of the cell that the search is leaving.
  let cameFrom = NO_CELL;
  let mayGoOn = true;

  function arrive(cell: number, from: number): boolean {
    const tile = tileIn(ground, cell);
    const row = rowOf(cell);
    const heat = heatOf(state, row);
    fuel[cell] = hull[cell] = 0;
    back[cell] = row < 0 ? 0 : home[cell - COLUMNS];
    if (from !== NO_CELL) {
      const drilling = drillTicks(upgrades.drill, tile);
      fuel[cell] = fuel[from] + travelFuel(cell - from) + drilling * fuelUse.drilling;
      hull[cell] = hull[from] + (travelTicks(cell - from) + drilling) * heat;
      back[cell] = Math.min(back[cell], back[from] + travelFuel(from - cell));
    }
    const hotTicks = row < HOT_ROW ? 0 : (back[cell] - COOL_FUEL) / fuelUse.flying;
    const wear = hull[cell] + hotTicks * Math.max(heat, magmaHeat);
    const isInRange =
      scaledByPace(state, fuel[cell] + back[cell] * homeMargin) + RESERVE.fuel < state.fuel &&
      wear * homeMargin + RESERVE.hull < state.hull;
    cameFrom = from;
    mayGoOn = isInRange && tile !== UNKNOWN;
    if (isInRange && isGoal(cell, tile)) goal = cell;
    return goal === cell;
  }

  const paths = findPaths(
    MAP,
    [{ cell: cellOf(state.rig) }],
    (from, to) => (mayGoOn ? stepTicks(from, to) : Infinity),
    arrive,
  );
  return goal === NO_CELL ? [] : routeTo(paths, goal);
}
