/** The safety of each move from one position. The work can be spread over several ticks. */
import type { Disc, QbertState } from '../sim/state.js';
import type { Foe, Forecast } from './forecast.js';
import { movesFrom, type Move } from './moves.js';
import { assessSafety, type Caution, type Safety } from './safety.js';
import { Survival } from './survival.js';

function isSameList<Item>(one: readonly Item[], other: readonly Item[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

export class Assessment {
  readonly forecast: Forecast;
  readonly moves: readonly Move[];
  readonly #caution: Caution;
  readonly #discs: readonly Disc[];
  readonly #foes: readonly Foe[];
  readonly #work: Generator<void, Safety>;
  #steps = 0;
  #safety: Safety | undefined;

  constructor(state: QbertState, caution: Caution) {
    this.#caution = caution;
    this.forecast = caution.forecastOf(state.course);
    this.#discs = caution.discsOf(state);
    this.#foes = caution.threatsOf(state, this.forecast);
    this.moves = movesFrom(state.hero, this.#discs);
    const survival = new Survival(this.forecast, this.#discs);
    this.#work = assessSafety(survival, this.moves, this.#foes, caution);
  }

  /** Whether this position holds the same choices and threats as the one that it was made for. */
  holdsFor(state: QbertState): boolean {
    return (
      state.course === this.forecast.course &&
      isSameList(this.#discs, this.#caution.discsOf(state)) &&
      isSameList(this.moves, movesFrom(state.hero, this.#discs)) &&
      isSameList(this.#foes, this.#caution.threatsOf(state, this.forecast))
    );
  }

  /** Begins no further search once it has taken this many more steps. */
  work(steps: number): void {
    // The planner may have counted steps of its own on the same forecast.
    this.forecast.steps = this.#steps;
    while (!this.#safety && this.forecast.steps < this.#steps + steps)
      this.#safety = this.#work.next().value ?? undefined;
    this.#steps = this.forecast.steps;
  }

  finish(): Safety {
    this.work(Infinity);
    return this.#safety!;
  }
}
