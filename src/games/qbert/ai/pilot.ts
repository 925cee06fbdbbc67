/** Weighs safety against progress, and presses the button. Every skill shares this. */
import type { BuiltInPilot } from '../../../core/public-game.js';
import { Input } from '../../../core/input.js';
import { logarithm } from '../../../core/math.js';
import { isStanding } from '../sim/hero.js';
import { BUTTONS, type Cell } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { SafetySearch } from './safety-search.js';
import { explain } from './explain.js';
import { forkAhead } from './moves.js';
import type { Planner } from './plan.js';
import type { SafetyConfig } from './safety.js';
import type { QbertThought } from './thought.js';

/** Stands in for the odds of certain death, whose logarithm would hide every other difference. */
const MIN_ODDS = 1e-9;
/** The safety search begins this many ticks before a move, so that no one frame bears it all. */
const LEAD = 4;
const STEPS_A_TICK = 2000;

export class QbertPilot implements BuiltInPilot<QbertState, Cell> {
  thought: QbertThought | null = null;
  readonly #planner: Planner;
  readonly #config: SafetyConfig;
  /** The tick at which a chosen wait is over. */
  #waitEnds = 0;
  /** The tick of the next move, and what is known of its safety so far. */
  #due = 0;
  #safetySearch: SafetySearch | undefined;

  constructor(planner: Planner, config: SafetyConfig) {
    this.#config = config;
    this.#planner = planner;
  }

  act(state: QbertState): Input {
    if (state.phase !== 'playing') {
      this.thought = null;
      this.#waitEnds = 0;
    }
    // A button that someone else left held must come up before it can count again.
    const isFree = state.phase === 'playing' && isStanding(state.hero) && state.held === Input.None;
    if (isFree && state.tick >= this.#waitEnds) return this.#decide(state);
    this.#planner.precompute(state);
    const ticks = this.#due - state.tick;
    const then = ticks > 0 && ticks <= LEAD && forkAhead(state, ticks);
    if (then) this.#safetySearchOf(then).work(STEPS_A_TICK);
    return Input.None;
  }

  /** It starts over when a coin has fallen otherwise than in the fork. */
  #safetySearchOf(state: QbertState): SafetySearch {
    if (!this.#safetySearch?.holdsFor(state))
      this.#safetySearch = new SafetySearch(state, this.#config);
    return this.#safetySearch;
  }

  #decide(state: QbertState): Input {
    const safetySearch = this.#safetySearchOf(state);
    const { forecast, moves } = safetySearch;
    const safety = safetySearch.finish();
    const plan = this.#planner.plan(state, moves, forecast);
    const { hopWeight, maxRisk } = this.#config;
    const least = Math.max(...safety.odds) - maxRisk;
    const worths = safety.odds.map((odds, index) =>
      odds < least
        ? -Infinity
        : logarithm(Math.max(odds, MIN_ODDS)) / safety.depth - hopWeight * plan.options[index].cost,
    );
    const choice = worths.indexOf(Math.max(...worths));
    const move = moves[choice];
    this.#planner.commit(state, move, plan.options[choice]);
    this.thought = explain(state, forecast, { moves, plan, safety, choice });
    this.#safetySearch = undefined;
    this.#due = state.tick + move.frames.length;
    if (move.heading !== null) return BUTTONS[move.heading];
    this.#waitEnds = this.#due;
    return Input.None;
  }
}
