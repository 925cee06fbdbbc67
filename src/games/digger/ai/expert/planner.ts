/**
 * Drives a plan that it has played through the real rules, and seeks the next while it drives.
 * At every cell the rest is played again under fresh luck: if it now pays less, a new search
 * begins, and if it is about to kill, a quick one runs at once.
 */
import { nearestCell } from '../../sim/space.js';
import type { DiggerState } from '../../sim/state.js';
import { forecast, explain } from './explain.js';
import { LONGEST_LEG, isLegOver, legsFrom, pressOf, type Budget, type Leg } from './legs.js';
import type { Plan, Planner } from '../plan.js';
import { Search, type SearchLimits } from './search.js';

/** The most sim steps in one `act`, and the part of them that is kept for emergencies. */
const STEPS = 1500;
const EMERGENCY_STEPS = 750;

/** With no more safe legs than this in hand, it searches while it drives the next. */
const LOW_LEGS = 6;
/** With fewer than this, it searches before it moves. */
const URGENT_LEGS = 4;

const USUAL: SearchLimits = { width: 6, depth: 10, lucks: 2 };
/** For when a plan has failed, or the usual search came up short. */
const WIDE: SearchLimits = { width: 14, depth: 10, lucks: 2 };
/** Small enough for one `act`. */
const QUICK: SearchLimits = { width: 3, depth: 5, lucks: 1 };

export class ExpertPlanner implements Planner {
  readonly #budget: Budget = { steps: 0 };
  /** The leg being driven, and those to follow. */
  #legs: readonly Leg[] = [];
  #legBegan = 0;
  /** The score that the plan led to when it was last checked. */
  #forecast = 0;
  /** For a plan to take up when this leg ends. */
  #search: Search | null = null;

  plan(state: DiggerState, current: Plan | null): Plan {
    this.#budget.steps = STEPS;
    let plan = current ?? this.#beginLeg(state, []);
    if (isLegOver(state, this.#legs[0], state.tick - this.#legBegan)) {
      const rest = (this.#search?.best ?? this.#legs).slice(1);
      // After a blocked leg the digger is not where the rest of the plan expects it.
      const hasArrived = nearestCell(state.digger) === this.#legs[0].cell;
      plan = this.#beginLeg(state, hasArrived ? rest : []);
    }
    this.#search?.advanceSearch(EMERGENCY_STEPS);

    const press = pressOf(state, this.#legs[0]);
    const isFiring = press !== this.#legs[0].press || state.fireball !== null;
    const label = isFiring ? 'thoughtFire' : plan.label;
    return press === plan.press && label === plan.label ? plan : { ...plan, press, label };
  }

  /** Checks what is left of a plan under fresh luck, and sets off a search if it falls short. */
  #beginLeg(state: DiggerState, inHand: readonly Leg[]): Plan {
    const budget = this.#budget;
    let legs = inHand;
    let ahead = forecast(state, legs, state.tick, budget);
    const isUrgent =
      ahead.safeLegs < URGENT_LEGS ||
      forecast(state, legs.slice(0, URGENT_LEGS), state.tick + 1, budget).safeLegs < URGENT_LEGS;
    const safeLegs = isUrgent ? 0 : ahead.safeLegs;
    if (isUrgent) {
      legs = this.#quickSearch(state, legs);
      ahead = forecast(state, legs, state.tick, budget);
    }

    const isSound = safeLegs > LOW_LEGS && ahead.score >= this.#forecast;
    const limits = safeLegs < LOW_LEGS ? WIDE : USUAL;
    this.#search = isSound ? null : new Search(state, legs, 1, limits, budget);
    this.#forecast = isSound ? ahead.score : 0;
    this.#legs = legs;
    this.#legBegan = state.tick;
    return explain(state, legs, ahead.predictedEffects);
  }

  /** The best short plan that can be found at once, leaving enough steps to forecast it. */
  #quickSearch(state: DiggerState, oldPlan: readonly Leg[]): readonly Leg[] {
    const search = new Search(state, oldPlan, 0, QUICK, this.#budget);
    search.advanceSearch(QUICK.depth * LONGEST_LEG);
    return search.best.length > 0 ? search.best : legsFrom(state).slice(0, 1);
  }
}
