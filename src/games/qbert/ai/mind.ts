/** Weighs safety against progress, and presses the button. Every skill shares this. */
import type { BuiltInPilot } from '../../../core/public-game.js';
import { Input } from '../../../core/input.js';
import { logarithm } from '../../../core/math.js';
import { isStanding } from '../sim/hero.js';
import { BUTTONS, type Cell } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { Assessment } from './assessment.js';
import { explain } from './explain.js';
import { foresee } from './foresee.js';
import type { Planner } from './plan.js';
import type { Caution } from './safety.js';
import type { QbertThought } from './thought.js';

/** Stands in for the odds of certain death, whose logarithm would hide every other difference. */
const DOOMED = 1e-9;
/** The safety search begins this many ticks before a move, so that no one frame bears it all. */
const LEAD = 4;
const STEPS_A_TICK = 2000;

export class QbertMind implements BuiltInPilot<QbertState, Cell> {
  thought: QbertThought | null = null;
  readonly #planner: Planner;
  readonly #caution: Caution;
  /** The tick at which a chosen wait is over. */
  #waitEnds = 0;
  /** The tick of the next move, and what is known of its safety so far. */
  #due = 0;
  #assessment: Assessment | undefined;

  constructor(planner: Planner, caution: Caution) {
    this.#caution = caution;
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
    this.#planner.ponder(state);
    const ticks = this.#due - state.tick;
    const then = ticks > 0 && ticks <= LEAD && foresee(state, ticks);
    if (then) this.#assessmentOf(then).work(STEPS_A_TICK);
    return Input.None;
  }

  /** It starts over when a coin has fallen otherwise than was imagined. */
  #assessmentOf(state: QbertState): Assessment {
    if (!this.#assessment?.holdsFor(state)) this.#assessment = new Assessment(state, this.#caution);
    return this.#assessment;
  }

  #decide(state: QbertState): Input {
    const assessment = this.#assessmentOf(state);
    const { forecast, moves } = assessment;
    const safety = assessment.finish();
    const plan = this.#planner.plan(state, moves, forecast);
    const { haste, stake } = this.#caution;
    const least = Math.max(...safety.odds) - stake;
    const worths = safety.odds.map((odds, index) =>
      odds < least
        ? -Infinity
        : logarithm(Math.max(odds, DOOMED)) / safety.depth - haste * plan.prospects[index].cost,
    );
    const choice = worths.indexOf(Math.max(...worths));
    const move = moves[choice];
    this.#planner.commit(state, move, plan.prospects[choice]);
    this.thought = explain(state, forecast, { moves, plan, safety, choice });
    this.#assessment = undefined;
    this.#due = state.tick + move.frames.length;
    if (move.heading !== null) return BUTTONS[move.heading];
    this.#waitEnds = this.#due;
    return Input.None;
  }
}
