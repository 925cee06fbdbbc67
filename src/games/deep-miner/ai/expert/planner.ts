/**
 * Plans whole trips for money a second, down one shaft, and buys what pays back soonest. At each
 * ore and every few metres of shaft it finds what it can reach, picks a cell to explore,
 * and searches for a trip that
 * turns home above the mark on the fuel gauge.
 */
import { NO_CELL } from '../../../../core/grid.js';
import { isUnderground } from '../../sim/readings.js';
import type { MinerState } from '../../sim/state.js';
import { Buy, mayRetire } from '../../sim/surface.js';
import { isOre } from '../../sim/tiles.js';
import { COLUMNS, TUNING } from '../../sim/tuning.js';
import { wayHome } from '../../sim/way-home.js';
import { BasicPlanner } from '../basic-planner.js';
import { dockAt, hasEnoughToRetire, onceSold, shop, reasonToReturn } from '../surface-plans.js';
import { tileIn } from '../map.js';
import { bestBuy } from './income.js';
import type { Plan, Planner } from '../plan.js';
import { bestExploreTarget, footOfShaft } from './explore.js';
import { Reachability } from './reachability.js';
import type { MinerThought } from '../thought.js';
import { bestTrip } from './trip.js';

/** Out by the very way that its fuel was counted for, even where another comes up nearer the pad. */
function goHome(state: MinerState): Plan {
  const [pad] = TUNING.pad;
  const route = wayHome(state).map(({ x, y }) => (y + 1) * COLUMNS + x);
  if (route.length === 0) return dockAt(state, pad, reasonToReturn(state));
  let cell = route[route.length - 1] - COLUMNS;
  for (; cell !== pad; cell += Math.sign(pad - cell)) route.push(cell);
  return { label: reasonToReturn(state), route: [...route, pad], target: NO_CELL };
}

/** The first leg of the best trip; `null` if that is to go home. */
function work(state: MinerState): Plan | null {
  const foot = footOfShaft(state);
  const reachability = new Reachability(state, foot);
  const exploreTarget = bestExploreTarget(state, reachability, foot);
  const [target, ...later] = bestTrip(state, reachability, exploreTarget);
  if (target === undefined) return null;
  const label = isOre(tileIn(state.ground, target)) ? 'thoughtOre' : exploreTarget!.label;
  return { label, route: reachability.routeTo(target), target, later };
}

export class ExpertPlanner implements Planner {
  /** It combs the whole mine, so it stands in when nothing is left to do round the shaft. */
  readonly #fallback = new BasicPlanner();
  /** The score at which a full tank found nothing to do. The next sale ends that. */
  #stuckAt = -1;

  plan(state: MinerState): Plan {
    if (state.score === this.#stuckAt) return this.#fallback.plan(state);
    if (!isUnderground(state.rig)) {
      if (mayRetire(state)) return shop(state, Buy.retire);
      if (state.cargo.length > 0) return goHome(state);
      const offer = bestBuy(state);
      if (offer && offer.price <= state.cash) return shop(state, Buy[offer.upgrade]);
    }
    const plan = !hasEnoughToRetire(state) && work(state);
    if (plan) return plan;
    if (state.isDocked) this.#stuckAt = state.score;
    return goHome(state);
  }

  nextPurchase(state: MinerState): MinerThought['nextPurchase'] {
    return state.score === this.#stuckAt
      ? this.#fallback.nextPurchase(state)
      : bestBuy(onceSold(state));
  }
}
