/** Searching the map for the quickest route, with an account of the fuel and hull that it takes. */
import { NO_CELL } from '../../../core/grid.js';
import { findPaths, routeTo } from '../../../core/path.js';
import { lockOn } from '../sim/drill.js';
import { UNKNOWN } from '../sim/ground.js';
import { eased, heatOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { AIR, STONE, TILES } from '../sim/tiles.js';
import { COLUMNS, FUEL, HULL, LAYERS, MAGMA, TUNING } from '../sim/tuning.js';
import { pathsHome, TRAVEL_FUEL } from '../sim/way-home.js';
import { cellOf, MAP, rowOf, tileIn } from './map.js';

const { fuelUse, strikeTicks, homeMargin } = TUNING;
/** What a trip leaves untouched, for the turns and starts that a count of tiles misses. */
const RESERVE = { fuel: 2 * FUEL, hull: 15 * HULL };
/** The part of any way home that lies above all heat. */
const COOL_FUEL = LAYERS[MAGMA].top * TRAVEL_FUEL.up;

/** Through one open tile, where `step` is the difference between two cells. */
function travelFuel(step: number): number {
  return TRAVEL_FUEL[step === COLUMNS ? 'down' : step === -COLUMNS ? 'up' : 'across'];
}

function travelTicks(step: number): number {
  return step === COLUMNS ? 5 : 12;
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

export interface Errand {
  /** Where it may leave the tunnels. Keeping this small is what keeps a search short. */
  mayDrill(cell: number, tile: number): boolean;
  isGoal(cell: number, tile: number): boolean;
}

/**
 * The route to the nearest goal from which the rig could still get home; empty if there is none.
 * An unseen tile can be the goal, but is never on the way.
 */
export function nearestRoute(state: MinerState, { mayDrill, isGoal }: Errand): number[] {
  const { ground, upgrades } = state;
  const home = pathsHome(ground).cost;
  /** For each cell within range: what getting there takes, and the fuel to get home from it. */
  const trips = new Map<number, { fuel: number; hull: number; back: number }>();
  let goal = NO_CELL;

  function drillTicks(tile: number): number {
    const { hitPoints } = TILES[tile === UNKNOWN ? STONE : tile];
    return Math.ceil(hitPoints / upgrades.drill) * strikeTicks;
  }

  function stepTicks(from: number, to: number): number {
    const step = to - from;
    const tile = tileIn(ground, to);
    if (tile === AIR) return travelTicks(step);
    const below = from + COLUMNS;
    // Drilling sideways needs a floor, and the route itself may have taken that away.
    const hasFooting =
      step === COLUMNS || (step !== -COLUMNS && tileIn(ground, below) > AIR && cameFrom !== below);
    return hasFooting && mayDrill(to, tile) && !lockOn(upgrades, Math.max(tile, AIR), rowOf(to))
      ? drillTicks(tile) + 18
      : Infinity;
  }

  // Both tell of the cell that the search is leaving.
  let cameFrom = NO_CELL;
  let mayGoOn = true;

  function arrive(cell: number, from: number): boolean {
    const tile = tileIn(ground, cell);
    const row = rowOf(cell);
    const heat = heatOf(state, row);
    const trip = { fuel: 0, hull: 0, back: row < 0 ? 0 : home[cell - COLUMNS] };
    const before = trips.get(from);
    if (before) {
      const drilling = drillTicks(tile);
      trip.fuel = before.fuel + travelFuel(cell - from) + drilling * fuelUse.drilling;
      trip.hull = before.hull + (travelTicks(cell - from) + drilling) * heat;
      trip.back = Math.min(trip.back, before.back + travelFuel(from - cell));
    }
    const hotTicks = row < LAYERS[MAGMA].top ? 0 : (trip.back - COOL_FUEL) / fuelUse.flying;
    const wear = trip.hull + hotTicks * Math.max(heat, heatOf(state, LAYERS[MAGMA].top));
    const isInRange =
      eased(state, trip.fuel + trip.back * homeMargin) + RESERVE.fuel < state.fuel &&
      wear * homeMargin + RESERVE.hull < state.hull;
    trips.set(cell, trip);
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
