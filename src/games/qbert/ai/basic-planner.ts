/** Prices each move by the tour that is left after it. */
import { isCyclic, isDead } from '../sim/colours.js';
import type { QbertState } from '../sim/state.js';
import type { Colour } from '../sim/tuning.js';
import { findErrand } from './discs.js';
import type { Forecast } from './forecast.js';
import type { Move } from './moves.js';
import type { Plan, Planner, Prospect } from './plan.js';
import { CAPTIONS } from './thought.js';
import { planTour } from './tour.js';

/** In hops. A disc is spent by a ride, and may be wanted later. */
const RIDE = 8;
const WAIT = 0.5;
/** Moves without a shorter tour, after which it stops repeating itself. */
const PATIENCE = 24;
const BOREDOM = 1;

function cubesAfter({ cubes, course }: QbertState, move: Move): Colour[] {
  const after = cubes.slice();
  if (move.heading !== null) after[move.end.cube] = course.rule.after[after[move.end.cube]];
  return after;
}

export class BasicPlanner implements Planner {
  /** The tour being followed, and the position that it starts from. */
  #kept = { position: '', tour: [] as readonly number[] };
  #stage = 0;
  #shortest = Infinity;
  /** The cubes landed on since the tour was last at its shortest. */
  #wandered: number[] = [];

  plan(state: QbertState, moves: readonly Move[], forecast: Forecast): Plan {
    const { rule } = state.course;
    const kept = this.#kept.position === `${state.hero.cube} ${state.cubes}` ? this.#kept.tour : [];
    const tours = moves.map((move) => {
      const fresh = planTour(rule, cubesAfter(state, move), move.end.cube);
      const old =
        move.heading === null
          ? kept
          : !move.isRide && kept[0] === move.end.cube
            ? kept.slice(1)
            : [];
      return old.length > 0 && old.length <= fresh.length ? old : fresh;
    });
    const errand = findErrand(state, forecast, Math.min(...tours.map((tour) => tour.length)));
    const isStuck = this.#wandered.length > PATIENCE;
    const prospects = moves.map((move, index) => {
      const tour = tours[index];
      const repeats = isStuck
        ? this.#wandered.slice(-PATIENCE).filter((cube) => cube === move.end.cube).length
        : 0;
      const cost =
        errand?.costOf(move) ??
        tour.length + (move.isRide ? RIDE : move.heading === null ? WAIT : 0);
      return { tour, cost: cost + BOREDOM * repeats };
    });

    const routine = isCyclic(rule) ? CAPTIONS.thoughtStomp : CAPTIONS.thoughtTour;
    const trouble = isDead(state)
      ? CAPTIONS.thoughtParity
      : isStuck
        ? CAPTIONS.thoughtUnstuck
        : undefined;
    return { prospects, reason: errand?.reason ?? trouble ?? routine, disc: errand?.disc ?? null };
  }

  commit(state: QbertState, move: Move, { tour }: Prospect): void {
    this.#kept = { position: `${move.end.cube} ${cubesAfter(state, move)}`, tour };
    if (
      state.stage !== this.#stage ||
      tour.length < this.#shortest ||
      this.#wandered.length > 2 * PATIENCE
    ) {
      this.#stage = state.stage;
      this.#shortest = tour.length;
      this.#wandered = [];
    }
    this.#wandered.push(move.end.cube);
  }
}
