/** The expert's shopping. */
import { priceOf, UPGRADE_NAMES } from '../../sim/prices.js';
import type { MinerState } from '../../sim/state.js';
import { incomeOf } from './income.js';
import type { MinerThought } from '../thought.js';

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
