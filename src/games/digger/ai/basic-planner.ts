/** Shoots what lines up, and otherwise takes the cheapest safe way to the best goal. */
import { RIGHT, type Direction } from '../../../core/direction.js';
import { NO_CELL } from '../../../core/grid.js';
import { Input } from '../../../core/input.js';
import { routeTo, type Paths } from '../../../core/path.js';
import { seconds } from '../../../core/time.js';
import { distanceToCell, isCentered, nearestCell } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { findShot } from './aim.js';
import { computeDanger, type Danger } from './danger.js';
import { safestCell } from './escape.js';
import { listGoals, type Goal } from './goals.js';
import type { Plan, Planner } from './plan.js';
import { findRoutes, riskyCells } from './routes.js';

/** How much cheaper a new goal must be, in cells, to replace the old one. */
const SWITCH_MARGIN = 1.5;
/** With no points for this long, it stops minding all but deadly risks. */
const STALL_TICKS = seconds(10);

export class BasicPlanner implements Planner {
  #target = NO_CELL;
  /** The way it was driving before it last turned round to shoot. */
  #heading: Direction = RIGHT;
  #lastShotTick = -1;
  /** The digger's id and the score, as they stood at `#progressTick`. */
  #progress = { id: -1, score: 0 };
  #progressTick = 0;

  plan(state: DiggerState, current: Plan | null): Plan {
    const { digger } = state;
    const shot = findShot(state);
    const isUnderWay = digger.moving && !isCentered(digger);
    if (current?.press === null && isUnderWay && !shot) return current;

    if (state.tick !== this.#lastShotTick + 1) this.#heading = digger.facing;
    const danger = computeDanger(state);
    const risky = riskyCells(state, danger);

    if (shot) {
      this.#lastShotTick = state.tick;
      const target = nearestCell(shot.monster);
      return {
        label: 'thoughtFire',
        route: [],
        target,
        risky,
        press: shot.direction | Input.Action,
      };
    }

    const isStuck = this.#ticksWithoutProgress(state) > STALL_TICKS;
    const paths = findRoutes(state, danger, this.#heading, isStuck ? 0 : 1);
    const goal = this.#chooseGoal(state, danger, paths);
    const target = goal?.cell ?? safestCell(state, danger);
    this.#target = target;
    const cells = goal ? routeTo(paths, target) : [target];
    const route = cells.filter((cell) => distanceToCell(digger, cell) > 0);

    let label = goal?.label ?? 'thoughtEvade';
    if (state.fireball) label = 'thoughtFire';
    else if (isStuck) label = 'thoughtBreakOut';
    else if (!goal && danger.bagTicks[nearestCell(digger)] < Infinity) label = 'thoughtDodge';
    return { label, route, target, risky, press: null };
  }

  #chooseGoal(state: DiggerState, danger: Danger, paths: Paths): Goal | null {
    const price = ({ cell, value }: Goal): number =>
      paths.cost[cell] - value - (cell === this.#target ? SWITCH_MARGIN : 0);
    let best: Goal | null = null;
    for (const goal of listGoals(state, danger, paths))
      if (!best || price(goal) < price(best)) best = goal;
    return best;
  }

  #ticksWithoutProgress(state: DiggerState): number {
    const { digger, tick } = state;
    const { score } = state.team?.own ?? state;
    if (digger.id !== this.#progress.id || score !== this.#progress.score) {
      this.#progress = { id: digger.id, score };
      this.#progressTick = tick;
    }
    return tick - this.#progressTick;
  }
}
