/** Prices each move by the tour that is left after it, unless a disc or Coily comes first. */
import { isCyclic, isDead } from '../sim/colours.js';
import type { QbertState } from '../sim/state.js';
import { findDiscDetour } from './discs.js';
import type { Forecast } from './forecast.js';
import { coilyOf, cubesAfter, finish, landingsOf, Lines, stepsOf, type Line } from './lines.js';
import type { Move } from './moves.js';
import type { Plan, Planner, MoveOption } from './plan.js';
import { searchCorners, unfinishedCorners } from './corners.js';
import { PlannedLine } from './planned-line.js';
import type { Label } from './thought.js';
import { planTour } from './tour.js';

/** In hops. A disc is spent by a ride, and may be wanted later. */
const RIDE = 8;
const WAIT = 0.5;
const ON_PLANNED_LINE = 4;
const CAUGHT = 200;
/** With Coily behind there is no bouncing back, so it searches for laps that do the same work. */
const SHORT_SEARCH = { length: 5, width: 4 };
const LAPS = { length: 30, width: 50 };
/** Moves without a shorter tour, after which it searches twice as wide. */
const STALL_MOVES = 40;

function tourAlong({ course }: QbertState, steps: readonly Line[], end: Line): number[] {
  return [...landingsOf(steps), ...planTour(course.rule, end.cubes, end.hero.cube)];
}

function chased(state: QbertState, move: Move, lines: Lines): MoveOption {
  const first = lines.extend(lines.from(state), move);
  const best = first && finish(lines.best(first, SHORT_SEARCH.length, SHORT_SEARCH.width));
  if (best)
    return { tour: tourAlong(state, stepsOf(best, first), best), cost: best.length + best.work };
  const { rule } = state.course;
  return { tour: planTour(rule, cubesAfter(rule, state.cubes, move), move.end.cube), cost: CAUGHT };
}

export class BasicPlanner implements Planner {
  /** The tour being followed, and the position that it starts from. */
  #kept = { position: '', tour: [] as readonly number[] };
  #plannedLine: PlannedLine | undefined;
  #isClearingCorners = false;
  #progress = { stage: 0, shortest: Infinity, movesSince: 0 };

  precompute(): void {
    this.#plannedLine?.precompute();
  }

  plan(state: QbertState, moves: readonly Move[], forecast: Forecast): Plan {
    const lines = coilyOf(state, forecast) && new Lines(state.course.rule, forecast);
    const outlooks = moves.map((move) =>
      lines ? chased(state, move, lines) : this.#undisturbed(state, move),
    );
    const detour = findDiscDetour(
      state,
      forecast,
      Math.min(...outlooks.map(({ tour }) => tour.length)),
    );
    const options = moves.map((move, index) => {
      const { tour, cost } = outlooks[index];
      return {
        tour,
        cost:
          detour?.costOf(move) ?? cost + (move.isRide ? RIDE : move.heading === null ? WAIT : 0),
      };
    });
    if (detour) return { options, label: detour.label, disc: detour.disc };

    const steps = this.#plannedLine?.stepsFrom(state) ?? [];
    if (steps.length > 0) {
      options[moves.indexOf(steps[0].move!)] = {
        tour: tourAlong(state, steps.slice(1), steps[steps.length - 1]),
        cost: Math.min(...options.map(({ cost }) => cost)) - ON_PLANNED_LINE,
      };
    }
    return { options, label: this.#label(state, steps.length > 0), disc: null };
  }

  commit(state: QbertState, move: Move, { tour }: MoveOption): void {
    this.#kept = {
      position: `${move.end.cube} ${cubesAfter(state.course.rule, state.cubes, move)}`,
      tour,
    };
    const { stage, shortest } = this.#progress;
    if (state.stage === stage && tour.length >= shortest) this.#progress.movesSince++;
    else this.#progress = { stage: state.stage, shortest: tour.length, movesSince: 0 };

    const steps = this.#plannedLine?.stepsFrom(state) ?? [];
    if (steps.length > 1 && steps[0].move === move) return;
    this.#plannedLine = undefined;
    if (!state.enemies.some(({ kind }) => kind === 'coily')) return;
    const corners = unfinishedCorners(state).filter((cube) => cube !== move.end.cube);
    const width = this.#isStuck ? LAPS.width * 2 : LAPS.width;
    this.#isClearingCorners = corners.length > 0;
    this.#plannedLine = new PlannedLine(state, move, (lines, start) =>
      this.#isClearingCorners
        ? searchCorners(lines, start, corners)
        : lines.best(start, LAPS.length, width),
    );
  }

  get #isStuck(): boolean {
    return this.#progress.movesSince > STALL_MOVES;
  }

  #label(state: QbertState, isScripted: boolean): Label {
    if (isDead(state)) return 'thoughtParity';
    if (isScripted && this.#isClearingCorners) return 'thoughtCorner';
    if (isScripted) return this.#isStuck ? 'thoughtUnstuck' : 'thoughtTour';
    return isCyclic(state.course.rule) ? 'thoughtStomp' : 'thoughtTour';
  }

  /** Keeps to the old tour unless a new one is shorter, so that the tour shrinks with every hop. */
  #undisturbed({ hero, cubes, course }: QbertState, move: Move): MoveOption {
    const kept = this.#kept.position === `${hero.cube} ${cubes}` ? this.#kept.tour : [];
    const fresh = planTour(course.rule, cubesAfter(course.rule, cubes, move), move.end.cube);
    const old =
      move.heading === null ? kept : !move.isRide && kept[0] === move.end.cube ? kept.slice(1) : [];
    const tour = old.length > 0 && old.length <= fresh.length ? old : fresh;
    return { tour, cost: tour.length };
  }
}
