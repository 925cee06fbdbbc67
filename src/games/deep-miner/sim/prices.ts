/** What the next step of each upgrade costs. */
import { drillBlocker } from './drill.js';
import { tileAt } from './ground.js';
import type { MinerState } from './state.js';
import { TILES } from './tiles.js';
import {
  CAPACITY,
  COLUMNS,
  LAYERS,
  MAGMA,
  MANTLE,
  PERMAFROST,
  UPGRADES,
  type Upgrade,
} from './tuning.js';

export const UPGRADE_NAMES = Object.keys(UPGRADES) as Upgrade[];

/** The levels without which the mantle cannot be worked, in the order in which they are needed. */
const ESSENTIALS: readonly (readonly [Upgrade, number])[] = [
  ['heatedDrill', 1],
  ['fuel', 5],
  ['heatShield', 2],
];
/** How deep a point of fuel surely gets a rig and back, with some left for digging. */
const METRES_FOR_FUEL = 1.5;

export function worthOf(ores: readonly number[]): number {
  return ores.reduce((sum, ore) => sum + TILES[ore].price, 0);
}

/** Cash, cargo, and all the ore that the rig as it is could still bring up. */
function obtainableCash({ cash, cargo, ground, upgrades }: MinerState): number {
  const barrier =
    LAYERS[upgrades.heatedDrill ? (upgrades.heatShield ? MANTLE : MAGMA) : PERMAFROST].top;
  const reach = Math.min(barrier, CAPACITY.fuel(upgrades.fuel) * METRES_FOR_FUEL);
  let means = cash + worthOf(cargo);
  for (let row = 0; row < reach; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const tile = tileAt(ground, column, row);
      if (TILES[tile].price > 0 && !drillBlocker(upgrades, tile, row)) means += TILES[tile].price;
    }
  }
  return means;
}

/**
 * `null` at the top level. So that no spending can make a run unwinnable, the next essential
 * upgrade costs at most what the player has, once their means are under twice its price.
 */
export function priceOf(state: MinerState, upgrade: Upgrade): number | null {
  const { first, prices } = UPGRADES[upgrade];
  const price: number | undefined = prices[state.upgrades[upgrade] - first];
  if (price === undefined) return null;
  const isNextEssential =
    ESSENTIALS.find(([name, level]) => state.upgrades[name] < level)?.[0] === upgrade;
  return isNextEssential && price > state.cash && obtainableCash(state) < 2 * price
    ? state.cash
    : price;
}
