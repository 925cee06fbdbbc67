/** What a rig can expect to earn, worked out from the rules and each layer's ore odds. */
import { drillBlocker } from '../../sim/drill.js';
import { scaledByPace, fullHull, fullTank, heatOf } from '../../sim/readings.js';
import type { MinerState } from '../../sim/state.js';
import { DIRT, STONE, TILES, UNOBTANIUM } from '../../sim/tiles.js';
import { CAPACITY, COLUMNS, LAYERS, MANTLE, PERMAFROST, ROWS, TUNING } from '../../sim/tuning.js';
import { TRAVEL_FUEL } from '../../sim/way-home.js';
import { ORES } from '../../sim/world.js';
import { climbWear } from './costs.js';
import { drillTicks, RESERVE, START_TICKS, travelTicks } from '../routes.js';
import { priceOf, UPGRADE_NAMES } from '../../sim/prices.js';
import type { MinerThought } from '../thought.js';

/** At the pad, and braking at the foot of the shaft. */
export const TURNAROUND_TICKS = 150;
/** The metres into a layer at which it is worked, on average. */
const WORKING_DEPTH = 10;
/** Layers that begin further than this below the deepest point reached are not counted on yet. */
const HORIZON = 70;
/** Ore of odds p lies about this many tiles of digging apart, over the square root of p. */
const SPACING = 0.75;
/** Unobtanium counts for more than its price, because it wins the game. */
const UNOBTANIUM_WEIGHT = 5;

export function valueOf(tile: number): number {
  return TILES[tile].price * (tile === UNOBTANIUM ? UNOBTANIUM_WEIGHT : 1);
}

const BURIED = {
  ore: UNOBTANIUM,
  share: TUNING.unobtanium.placed / COLUMNS / (ROWS - LAYERS[MANTLE].top),
};

/** Each layer's ores and their odds, the dearest first. */
const ODDS = ORES.map((ores, layer) =>
  [...ores, ...(layer === MANTLE ? [BURIED] : [])].sort((a, b) => b.ore - a.ore),
);

/** What an unseen tile of each layer holds, on average. */
export const TILE_VALUES = ODDS.map((odds) =>
  odds.reduce((sum, { ore, share }) => sum + share * valueOf(ore), 0),
);

/** Dollars a tick. */
export interface Income {
  /** Over a whole trip. */
  readonly overall: number;
  /** While at the rock face. */
  readonly digging: number;
}

/** The income of the best kind of trip: to one layer, for all its ores from some price up. */
export function incomeOf(state: MinerState): Income {
  const { upgrades } = state;
  const { fuelUse, homeMargin } = TUNING;
  const [down, up] = [travelTicks(COLUMNS), travelTicks(-COLUMNS)];
  let best: Income = { overall: 0, digging: 0 };
  for (const [layer, { top, stone }] of LAYERS.entries()) {
    if (top > state.deepest + HORIZON || (layer === PERMAFROST && !upgrades.heatedDrill)) break;
    const depth = top + WORKING_DEPTH;
    const fuel =
      fullTank(state) - RESERVE.fuel - scaledByPace(state, depth * TRAVEL_FUEL.up * homeMargin);
    const hull = fullHull(state) - RESERVE.hull - climbWear(state, depth) * (1 + down / up);
    const rubbleTicks =
      stone * drillTicks(upgrades.drill, STONE) + (1 - stone) * drillTicks(upgrades.drill, DIRT);
    // To reach a new layer it must first dig through the heat above.
    const heat = Math.max(heatOf(state, top), top > state.deepest ? heatOf(state, top - 1) : 0);
    let odds = 0;
    let value = 0;
    let oreTicks = 0;
    for (const { ore, share } of ODDS[layer]) {
      if (hull <= 0 || drillBlocker(upgrades, ore, top)) continue;
      odds += share;
      value += share * valueOf(ore);
      oreTicks += share * drillTicks(upgrades.drill, ore);
      // What one piece takes: digging to it, breaking it, and coming back.
      const tiles = SPACING / Math.sqrt(odds);
      const drilling = (tiles - 1) * rubbleTicks + oreTicks / odds;
      const ticks = drilling + tiles * (START_TICKS + up / 2);
      const pieces = Math.min(
        CAPACITY.cargo(upgrades.cargo),
        fuel / scaledByPace(state, drilling * fuelUse.drilling + tiles * TRAVEL_FUEL.across),
        hull / (ticks * heat),
      );
      const overall =
        (pieces * value) / odds / (pieces * ticks + depth * (down + up) + TURNAROUND_TICKS);
      if (pieces > 0 && overall > best.overall) best = { overall, digging: value / odds / ticks };
    }
  }
  return best;
}

/** The upgrade that will have paid for itself soonest, counting the wait until it can be afforded. */
export function bestBuy(state: MinerState): MinerThought['nextPurchase'] {
  const { upgrades, cash } = state;
  const income = incomeOf(state).overall;
  let best: MinerThought['nextPurchase'] = null;
  let soonest = Infinity;
  for (const upgrade of UPGRADE_NAMES) {
    const gain =
      incomeOf({ ...state, upgrades: { ...upgrades, [upgrade]: upgrades[upgrade] + 1 } }).overall -
      income;
    const price = gain > 0 ? priceOf(state, upgrade) : null;
    if (price === null) continue;
    const ticks = Math.max(price - cash, 0) / income + price / gain;
    if (ticks < soonest) [best, soonest] = [{ upgrade, price }, ticks];
  }
  return best;
}
