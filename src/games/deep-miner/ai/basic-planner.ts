/** Sinks one shaft, and takes the nearest worthwhile ore in the deepest layer that it can work. */
import { bottomOf, layerAt, UNKNOWN } from '../sim/ground.js';
import { priceOf } from '../sim/prices.js';
import { heatOf, isHoldFull, isUnderground } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { Buy, mayRetire } from '../sim/surface.js';
import { AIR, TILES, isOre } from '../sim/tiles.js';
import { CAPACITY, HULL, LAYERS, PERMAFROST, TUNING, type Upgrade } from '../sim/tuning.js';
import {
  dockAt,
  hasEnoughToRetire,
  onceSold,
  shop,
  stay,
  reasonToReturn,
} from './surface-plans.js';
import { columnOf, rowOf, tileIn } from './map.js';
import type { Plan, Planner } from './plan.js';
import { nearestRoute } from './routes.js';
import type { MinerThought } from './thought.js';

const UPGRADE_ORDER: readonly Upgrade[] = ['heatedDrill', 'fuel', 'cargo', 'drill', 'heatShield'];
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
  const wishes =
    state.upgrades.heatShield === 1 ? [...UPGRADE_ORDER, 'hull' as const] : UPGRADE_ORDER;
  return wishes.flatMap((upgrade) => {
    const price = priceOf(state, upgrade);
    return price === null ? [] : { upgrade, price };
  });
}

/** The `Buy` bit that it would press once the cargo is sold, if any. */
function purchase(state: MinerState): number | undefined {
  if (mayRetire(state)) return Buy.retire;
  const sold = onceSold(state);
  const offer = offers(sold).find(({ price }) => price <= sold.cash);
  return offer && Buy[offer.upgrade];
}

function work(state: MinerState, layer: number, round: number): Plan | null {
  const leastPrice = round === 0 ? WORTHWHILE[layer] : 0;
  const shaft = SHAFTS[round % SHAFTS.length];
  const { top } = LAYERS[layer];
  const bottom = bottomOf(layer);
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
  const search = layerAt(rowOf(target)) < layer ? 'thoughtDescend' : 'thoughtExplore';
  return {
    label: isWanted(tile) ? 'thoughtOre' : search,
    route: tile === UNKNOWN ? route.slice(0, -STRIDE) : route,
    target,
  };
}

export class BasicPlanner implements Planner {
  /** How often, with these upgrades, a full tank has found nothing to do. Each time it aims lower. */
  #failures = 0;
  #upgrades: MinerState['upgrades'] | null = null;

  plan(state: MinerState): Plan {
    const { rig, upgrades } = state;
    if (upgrades !== this.#upgrades) this.#failures = 0;
    this.#upgrades = upgrades;
    const goHome = (): Plan => dockAt(state, TUNING.pad[0], reasonToReturn(state));

    const press = isUnderground(rig) ? undefined : purchase(state);
    if (press) return shop(state, press);
    if (isHoldFull(state) || hasEnoughToRetire(state)) return goHome();

    // It tries each layer from the deepest up, and in later rounds takes any ore at all.
    const layers = deepestLayer(state) + 1;
    const layer = layers - 1 - (this.#failures % layers);
    const plan = work(state, layer, Math.floor(this.#failures / layers));
    if (plan) return plan;
    if (!state.isDocked) return goHome();
    this.#failures++;
    return stay(state, 'thoughtExplore');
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
