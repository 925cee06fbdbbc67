/** The steering and the thought, which every skill shares. */
import type { BuiltInPilot } from '../../../core/public-game.js';
import type { Point } from '../../../core/game.js';
import { NO_CELL, pointOf } from '../../../core/grid.js';
import { Input } from '../../../core/input.js';
import { Continuity } from '../../../core/time.js';
import { isDown } from '../sim/seats.js';
import { BOARD, distanceToCell } from '../sim/space.js';
import type { Body, DiggerState } from '../sim/state.js';
import { toward, type Plan, type Planner } from './plan.js';
import { viewFor } from './teamwork.js';
import { CAPTIONS, type DiggerThought } from './thought.js';

const READY: Plan = { label: 'thoughtReady', route: [], target: NO_CELL, risky: [], press: null };

function thoughtOf(plan: Plan): DiggerThought {
  const toPoint = (cell: number): Point => pointOf(BOARD, cell);
  return {
    label: plan.label,
    reason: CAPTIONS[plan.label],
    route: plan.route.map(toPoint),
    target: plan.target === NO_CELL ? null : toPoint(plan.target),
    risky: plan.risky.map(toPoint),
  };
}

export class DiggerPilot implements BuiltInPilot<DiggerState, Point> {
  thought: DiggerThought | null = null;
  readonly #planner: Planner;
  readonly #seat: number;
  #plan: Plan | null = null;
  /** How many cells of the plan's route have been reached. */
  #reached = 0;
  readonly #continuity = new Continuity();

  constructor(planner: Planner, seat = 0) {
    this.#planner = planner;
    this.#seat = seat;
  }

  act(shared: DiggerState): Input {
    if (this.#seat >= shared.players) throw new RangeError('This run has no second seat.');
    const state = viewFor(shared, this.#seat);
    if (state.phase !== 'playing' || isDown(state)) return this.#wait(state);
    const isContinuous = this.#continuity.follows(state.tick);
    const plan = this.#planner.plan(state, isContinuous ? this.#plan : null);
    if (plan !== this.#plan) {
      this.#plan = plan;
      this.#reached = 0;
      this.thought = thoughtOf(plan);
    }
    return this.#steer(state.digger, plan);
  }

  #wait(state: DiggerState): Input {
    this.#plan = null;
    if (state.phase !== 'ready') this.thought = null;
    else this.thought ??= thoughtOf(READY);
    return Input.None;
  }

  #steer(digger: Body, { route, press }: Plan): Input {
    if (press !== null) return press;
    if (this.#reached < route.length && distanceToCell(digger, route[this.#reached]) === 0) {
      this.#reached++;
    }
    return this.#reached < route.length ? toward(digger, route[this.#reached]) : Input.None;
  }
}
