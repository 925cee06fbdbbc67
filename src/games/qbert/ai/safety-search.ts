/** The safety of each move from one position. The work can be spread over several ticks. */
import type { Disc, QbertState } from '../sim/state.js';
import type { EnemyNode, Forecast } from './forecast.js';
import { movesFrom, type Move } from './moves.js';
import { assessSafety, type SafetyConfig, type Safety } from './safety.js';
import { Survival } from './survival.js';

function isSameList<Item>(one: readonly Item[], other: readonly Item[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

export class SafetySearch {
  readonly forecast: Forecast;
  readonly moves: readonly Move[];
  readonly #config: SafetyConfig;
  readonly #discs: readonly Disc[];
  readonly #nodes: readonly EnemyNode[];
  readonly #work: Generator<void, Safety>;
  #steps = 0;
  #safety: Safety | undefined;

  constructor(state: QbertState, config: SafetyConfig) {
    this.#config = config;
    this.forecast = config.forecastOf(state.course);
    this.#discs = config.discsOf(state);
    this.#nodes = config.threatsOf(state, this.forecast);
    this.moves = movesFrom(state.hero, this.#discs);
    const survival = new Survival(this.forecast, this.#discs);
    this.#work = assessSafety(survival, this.moves, this.#nodes, config);
  }

  /** Whether this position holds the same choices and threats as the one that it was made for. */
  holdsFor(state: QbertState): boolean {
    return (
      state.course === this.forecast.course &&
      isSameList(this.#discs, this.#config.discsOf(state)) &&
      isSameList(this.moves, movesFrom(state.hero, this.#discs)) &&
      isSameList(this.#nodes, this.#config.threatsOf(state, this.forecast))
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
