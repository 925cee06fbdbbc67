/** Following a plan and telling of it, which every skill shares. */
import type { BuiltInPilot } from '../../../core/public-game.js';
import type { Point } from '../../../core/game.js';
import { NO_CELL } from '../../../core/grid.js';
import { Input } from '../../../core/input.js';
import { seconds, Continuity } from '../../../core/time.js';
import type { MinerState } from '../sim/state.js';
import { FUEL, TUNING } from '../sim/tuning.js';
import { fuelToGetHome, isTimeShort, wayHome } from '../sim/way-home.js';
import { dockAt } from './surface-plans.js';
import { cellOf, placeOf } from './map.js';
import type { Plan, Planner } from './plan.js';
import { steer } from './steering.js';
import { CAPTIONS, type MinerThought } from './thought.js';

/** Long enough for a watcher to read the notice of a purchase. */
const PURCHASE_PAUSE = seconds(0.5);
/** No step of a route takes this long, unless the rig is stuck. */
const STUCK_TICKS = seconds(4);
/** What it allows for turning, and for finishing a tile, on a round's last way home. */
const TIME_TO_SPARE = seconds(3);

/** The parts of a thought that keep up with the rig while its plan lasts. */
function progressOf(
  state: MinerState,
  route: readonly number[],
  index: number,
): Pick<MinerThought, 'route' | 'home' | 'homeFuel'> {
  return {
    route: route.slice(index + 1).map(placeOf),
    home: wayHome(state),
    homeFuel: fuelToGetHome(state) / FUEL,
  };
}

export class MinerPilot implements BuiltInPilot<MinerState, Point> {
  thought: MinerThought | null = null;
  readonly #planner: Planner;
  #plan: Plan | null = null;
  /** The rig's place in the plan's route, and the tick on which it got there. */
  #index = 0;
  #since = 0;
  /** The clock has sent it home, and it has yet to sell. */
  #isHurrying = false;
  readonly #continuity = new Continuity();

  constructor(planner: Planner) {
    this.#planner = planner;
  }

  act(state: MinerState): Input {
    if (state.wreckTicks > 0) {
      this.#plan = this.thought = null;
      return Input.None;
    }
    const isContinuous = this.#continuity.follows(state.tick);
    const wasHurrying = this.#isHurrying && state.cargo.length > 0;
    this.#isHurrying = wasHurrying || isTimeShort(state, TIME_TO_SPARE);
    const plan =
      this.#plan &&
      isContinuous &&
      wasHurrying === this.#isHurrying &&
      this.#follows(state, this.#plan)
        ? this.#plan
        : this.#replan(state);
    if (plan.press) return state.tick === this.#since ? plan.press : Input.None;
    return steer(state, plan.route, this.#index);
  }

  /** Notes the rig's progress, and tells whether there is more of the plan to carry out. */
  #follows(state: MinerState, { route, target, press }: Plan): boolean {
    if (press) return state.tick - this.#since < PURCHASE_PAUSE;
    const index = route.indexOf(cellOf(state.rig), Math.max(this.#index - 1, 0));
    if (index > this.#index) this.#since = state.tick;
    const isDone = index === route.length - 1 && (target !== NO_CELL || state.isDocked);
    if (index < 0 || isDone || state.tick - this.#since >= STUCK_TICKS) return false;
    if (index !== this.#index) Object.assign(this.thought!, progressOf(state, route, index));
    this.#index = index;
    return true;
  }

  #replan(state: MinerState): Plan {
    const plan = (this.#plan = this.#isHurrying
      ? dockAt(state, TUNING.pad[0], 'thoughtSell')
      : this.#planner.plan(state));
    this.#index = 0;
    this.#since = state.tick;
    this.thought = {
      label: plan.label,
      reason: CAPTIONS[plan.label],
      ...progressOf(state, plan.route, 0),
      target: plan.target === NO_CELL ? null : placeOf(plan.target),
      later: plan.later?.map(placeOf) ?? [],
      nextPurchase: this.#planner.nextPurchase(state),
    };
    return plan;
  }
}
