import type { QbertState } from '../sim/state.js';
import { Forecast } from './forecast.js';
import { Lines, stepsOf, type Line, type Search } from './lines.js';
import { stanceOf, type Move } from './moves.js';

const POSITIONS_A_TICK = 100;

/** A long line of play, searched a little on each tick of the move that leads to its start. */
export class PlannedLine {
  readonly #lines: Lines;
  #search: Search | null;
  #steps: Line[] = [];

  constructor(state: QbertState, move: Move, search: (lines: Lines, start: Line) => Search) {
    this.#lines = new Lines(state.course.rule, new Forecast(state.course));
    const start = this.#lines.extend(this.#lines.from(state), move);
    this.#search = start && search(this.#lines, start);
  }

  precompute(): void {
    for (let count = 0; count < POSITIONS_A_TICK && this.#search; count++) {
      const { done, value } = this.#search.next();
      if (!done) continue;
      this.#search = null;
      if (value) this.#steps = stepsOf(value, null).slice(1);
    }
  }

  /** The steps still to take; none if play has left the line. */
  stepsFrom(state: QbertState): Line[] {
    const { hero, coily, cubes } = this.#lines.from(state);
    const here = this.#steps.findIndex(
      (step) =>
        step.coily === coily &&
        stanceOf(step.hero) === stanceOf(hero) &&
        step.cubes.every((colour, cube) => colour === cubes[cube]),
    );
    return here < 0 ? [] : this.#steps.slice(here + 1);
  }
}
