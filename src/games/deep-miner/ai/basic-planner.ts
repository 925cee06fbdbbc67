/** Sinks one shaft, and takes the nearest worthwhile ore in the deepest layer that it can work. */
import { NO_CELL } from '../../../core/grid.js';
import { layerAt, UNKNOWN } from '../sim/ground.js';
import { priceOf, worthOf } from '../sim/prices.js';
import { heatOf, isUnderground } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { Buy, isAtStation, mayRetire } from '../sim/surface.js';
import { AIR, TILES, isOre } from '../sim/tiles.js';
import {
  CAPACITY,
  FUEL,
  HULL,
  LAYERS,
  PERMAFROST,
  ROWS,
  TUNING,
  type Upgrade,
} from '../sim/tuning.js';
import { fuelToGetHome } from '../sim/way-home.js';
import { cellOf, columnOf, rowOf, tileIn } from './map.js';
import type { Plan, Planner } from './plan.js';
import { nearestRoute, openRoute } from './routes.js';
import { CAPTIONS, type Caption, type MinerThought } from './thought.js';

const WISHES: readonly Upgrade[] = ['heatedDrill', 'fuel', 'cargo', 'drill', 'heatShield'];
/** For each layer, the least that an ore must fetch to be worth its place in the hold. */
const WORTHWHILE = [10, 25, 90, 300, 200, 280, 900, 6000];
/** The shaft's column in each round of the layers: beside the pad until all near it is worked out. */
const SHAFTS = [16, 16, 27, 36, 4];
/** The rows by which the shaft is deepened at a time, and that are left of a route to unseen ground. */
const STRIDE = 3;
/** Two points of hull a second. */
const BEARABLE_HEAT = HULL / 30;
const METRES_FOR_FUEL = 2;

function deepestLayer(state: MinerState): number {
  const { fuel, heatedDrill } = state.upgrades;
  const reach = CAPACITY.fuel(fuel) * METRES_FOR_FUEL;
  const barred = LAYERS.findIndex(
    ({ top }, layer) =>
      top > reach || heatOf(state, top) > BEARABLE_HEAT || (layer === PERMAFROST && !heatedDrill),
  );
  return (barred < 0 ? LAYERS.length : barred) - 1;
}

function offers(state: MinerState): { upgrade: Upgrade; price: number }[] {
  // A stronger hull only buys time in the heat, which the second shield all but ends.
  const wishes = state.upgrades.heatShield === 1 ? [...WISHES, 'hull' as const] : WISHES;
  return wishes.flatMap((upgrade) => {
    const price = priceOf(state, upgrade);
    return price === null ? [] : { upgrade, price };
  });
}

/** The `Buy` bit that it would press once the cargo is sold, if any. */
function purchase(state: MinerState): number | undefined {
  if (mayRetire(state)) return Buy.retire;
  const cash = state.cash + worthOf(state.cargo);
  const offer = offers({ ...state, cash, cargo: [] }).find(({ price }) => price <= cash);
  return offer && Buy[offer.upgrade];
}

/** A cell on the surface has its column's number. */
function dockAt(state: MinerState, column: number, reason: Caption): Plan {
  const route = openRoute(state, column);
  return { reason, route: route.length > 0 ? route : [cellOf(state.rig)], target: NO_CELL };
}

function work(state: MinerState, layer: number, round: number): Plan | null {
  const leastPrice = round === 0 ? WORTHWHILE[layer] : 0;
  const shaft = SHAFTS[round % SHAFTS.length];
  const { top } = LAYERS[layer];
  const bottom = LAYERS[layer + 1]?.top ?? ROWS;
  const isWanted = (tile: number): boolean => isOre(tile) && TILES[tile].price >= leastPrice;
  const route = nearestRoute(state, {
    mayDrill: (cell, tile) =>
      isWanted(tile) ||
      (rowOf(cell) < bottom &&
        (rowOf(cell) >= top - STRIDE || Math.abs(columnOf(cell) - shaft) < 2)),
    isGoal: (cell, tile) =>
      isWanted(tile) ||
      (rowOf(cell) >= top
        ? tile === UNKNOWN
        : columnOf(cell) === shaft &&
          (tile === UNKNOWN || (tile !== AIR && rowOf(cell) % STRIDE === 0))),
  });
  if (route.length === 0) return null;
  const target = route[route.length - 1];
  const tile = tileIn(state.ground, target);
  const search = layerAt(rowOf(target)) < layer ? CAPTIONS.thoughtDescend : CAPTIONS.thoughtExplore;
  return {
    reason: isWanted(tile) ? CAPTIONS.thoughtOre : search,
    route: tile === UNKNOWN ? route.slice(0, -STRIDE) : route,
    target,
  };
}

export class BasicPlanner implements Planner {
  /** How often, with these upgrades, a full tank has found nothing to do. Each time it aims lower. */
  #setbacks = 0;
  #upgrades: MinerState['upgrades'] | null = null;

  plan(state: MinerState): Plan {
    const { rig, cargo, upgrades } = state;
    if (upgrades !== this.#upgrades) this.#setbacks = 0;
    this.#upgrades = upgrades;
    const stay = { route: [cellOf(rig)], target: NO_CELL };
    const goHome = (reason: Caption): Plan => dockAt(state, TUNING.pad[0], reason);

    const press = isUnderground(rig) ? undefined : purchase(state);
    if (press) {
      const reason = press === Buy.retire ? CAPTIONS.thoughtRetire : CAPTIONS.thoughtShop;
      return isAtStation(state)
        ? { ...stay, reason, press }
        : dockAt(state, TUNING.station[0], reason);
    }
    if (cargo.length >= CAPACITY.cargo(upgrades.cargo)) return goHome(CAPTIONS.thoughtFull);
    if (state.unobtaniumSold + state.relicTiles.length >= TUNING.unobtanium.toRetire) {
      return goHome(CAPTIONS.thoughtRetire);
    }

    // It tries each layer from the deepest up, and in later rounds takes any ore at all.
    const layers = deepestLayer(state) + 1;
    const layer = layers - 1 - (this.#setbacks % layers);
    const plan = work(state, layer, Math.floor(this.#setbacks / layers));
    if (plan) return plan;
    if (state.isDocked) {
      this.#setbacks++;
      return { ...stay, reason: CAPTIONS.thoughtExplore };
    }
    const isBattered = state.hull < (CAPACITY.hull(upgrades.hull) * HULL) / 2;
    const isTankLow = state.fuel < fuelToGetHome(state) + (CAPACITY.fuel(upgrades.fuel) * FUEL) / 3;
    return goHome(
      isTankLow ? CAPTIONS.thoughtFuel : isBattered ? CAPTIONS.thoughtHull : CAPTIONS.thoughtSell,
    );
  }

  nextPurchase(state: MinerState): MinerThought['nextPurchase'] {
    const all = offers(state);
    return (
      all.find(({ price }) => price <= state.cash) ??
      all.sort((a, b) => a.price - b.price)[0] ??
      null
    );
  }
}
