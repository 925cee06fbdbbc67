/**
 * Searches ahead of each landing, once for every move that may come next, so that a detour has its
 * plan. On landing it holds its lines, old and new, against what really came.
 */
import { isCyclic } from '../../sim/colours.js';
import type { QbertState } from '../../sim/state.js';
import { Forecast } from '../forecast.js';
import { forkAhead, type Move } from '../moves.js';
import type { Plan, Planner } from '../plan.js';
import { Beam, type SearchLimits } from './beam.js';
import { SearchSpace, wayTo } from './search-space.js';
import { lineOf, optionOf, rate, labelFor, type Rated } from './rating.js';

/** A search, and how many ticks before the next move it begins. The later, the more coins are known. */
interface Effort extends SearchLimits {
  readonly lead: number;
}

const EFFORTS = {
  /** Before each hop. Cycling colours make a far harder puzzle. */
  plain: { horizon: 16, width: 8, spread: 0, lead: 12 },
  cyclic: { horizon: 22, width: 24, spread: 0, lead: 12 },
  ride: { horizon: 30, width: 40, spread: 0, lead: 38 },
  /** Before a round opens, and whenever its patience has run out. */
  round: { horizon: 80, width: 40, spread: 2, lead: 38 },
} satisfies Record<string, Effort>;
const STEPS_A_TICK = 1500;
/** Moves without a line that finishes, after which it plans the whole round again. */
const STALL_MOVES = 20;
/** A new line must be this many hops cheaper to replace the one that is being followed. */
const SWITCH_MARGIN = 1.5;

function hopEffort({ course }: QbertState): Effort {
  return isCyclic(course.rule) ? EFFORTS.cyclic : EFFORTS.plain;
}

export class ExpertPlanner implements Planner {
  /** That of the latest plan. */
  #forecast: Forecast | undefined;
  #beam: Beam | null = null;
  /** The tick of the next plan. */
  #due = 0;
  /** The rest of the line being followed, and the latest plan's best line for each move. */
  #kept: readonly Move[] = [];
  #rated = new Map<Move, Rated>();
  #finishes = false;
  #stallMoves = 0;

  precompute(state: QbertState): void {
    if (this.#forecast?.course !== state.course) this.#forecast = new Forecast(state.course);
    const forecast = this.#forecast;
    forecast.steps = 0;
    if (state.phase === 'dying' || state.phase === 'cleared') this.#beam = null;
    else this.#beam ??= this.#begin(state, forecast);
    while (this.#beam?.isDone === false && forecast.steps < STEPS_A_TICK) {
      const tried = this.#beam.deepen();
      forecast.steps += tried;
    }
  }

  plan(state: QbertState, moves: readonly Move[], forecast: Forecast): Plan {
    this.#forecast = forecast;
    const space = new SearchSpace(state, forecast);
    const { horizon } = hopEffort(state);
    const rated = moves.map((move) => {
      const found = this.#beam?.best.get(move);
      const fresh = rate(space, found ? lineOf(wayTo(found)) : [move], horizon);
      if (this.#kept[0] !== move) return fresh;
      const { way, cost } = rate(space, this.#kept, horizon);
      return cost - SWITCH_MARGIN < fresh.cost ? { way, cost: cost - SWITCH_MARGIN } : fresh;
    });
    this.#rated = new Map(moves.map((move, index) => [move, rated[index]]));
    const cheapest = rated.reduce((best, each) => (each.cost < best.cost ? each : best));
    return {
      options: rated.map((each, index) => optionOf(state, moves[index], each)),
      label: labelFor(space.start, cheapest),
      disc: null,
    };
  }

  commit(state: QbertState, move: Move): void {
    const { way } = this.#rated.get(move)!;
    this.#kept = lineOf(way).slice(1);
    this.#finishes = way.at(-1)?.once === 0;
    this.#stallMoves = this.#finishes ? STALL_MOVES : this.#stallMoves - 1;
    this.#beam = null;
    this.#due = state.tick + move.frames.length;
  }

  /** The search that the next plan wants, if any. */
  #effortFor(state: QbertState): Effort | null {
    if (state.phase === 'ready' || this.#stallMoves <= 0) return EFFORTS.round;
    if (state.hero.onDisc) return EFFORTS.ride;
    // With no enemy on the board, nothing can have upset a line that finishes.
    return this.#finishes && state.enemies.length === 0 ? null : hopEffort(state);
  }

  /** Once it is time, a search from where a fork of the game will be at the next plan. */
  #begin(state: QbertState, forecast: Forecast): Beam | null {
    const ticks = state.phase === 'ready' ? state.phaseTicks : this.#due - state.tick;
    const effort = this.#effortFor(state);
    if (!effort || ticks <= 0 || ticks > effort.lead) return null;
    const then = forkAhead(state, ticks);
    if (!then) return null;
    if (effort === EFFORTS.round) this.#stallMoves = STALL_MOVES;
    return new Beam(new SearchSpace(then, forecast), effort);
  }
}
