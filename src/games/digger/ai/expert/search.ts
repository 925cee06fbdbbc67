/** A beam search through the real rules, a leg at a time, that can be paused between ticks. */
import { opposite } from '../../../../core/direction.js';
import { cellAt } from '../../../../core/grid.js';
import { times } from '../../../../core/math.js';
import { fork } from '../../../../core/sim.js';
import type { DiggerEvent } from '../../sim/effects.js';
import { diggerSim } from '../../sim/index.js';
import { isDown } from '../../sim/seats.js';
import { BOARD } from '../../sim/space.js';
import type { DiggerState } from '../../sim/state.js';
import { LONGEST_LEG, isSameLeg, legsFrom, playLeg, type Budget, type Leg } from './legs.js';
import { toward } from '../plan.js';
import { isOverPartner } from '../teamwork.js';
import { crowding, futureValue, WEIGHTS } from './evaluation.js';
import { findStreaks, type Chain } from './streaks.js';

export interface SearchLimits {
  /** How many lines are kept after each leg. */
  readonly width: number;
  /** How many legs it looks ahead. */
  readonly depth: number;
  /** How many lucks the first `SURE_LEGS` must survive. */
  readonly lucks: number;
}

/** Past these, a line is played under one luck: it will be checked again before it is driven. */
const SURE_LEGS = 3;
/** What a point is worth, against one earned a leg sooner. */
const DISCOUNT = 0.95;

/** A run of legs that survives. */
interface Line {
  readonly legs: readonly Leg[];
  /** Where it leads, under each luck. */
  readonly states: readonly DiggerState[];
  /** What its next leg counts for, against the first. */
  readonly weight: number;
  /** What it has earned on the way, and that with its `futureValue`. */
  readonly gain: number;
  readonly value: number;
  /** Whether it has kept to the old plan so far. */
  readonly followsOldPlan: boolean;
}

function steeringValue({ digger }: DiggerState, leg: Leg): number {
  if (leg.press !== null) return WEIGHTS.standing;
  const way = toward(digger, leg.cell);
  return way === digger.facing
    ? 0
    : way === opposite(digger.facing)
      ? WEIGHTS.reversal
      : WEIGHTS.turn;
}

function has(events: readonly DiggerEvent[], type: DiggerEvent['type']): boolean {
  return events.some((event) => event.type === type);
}

function isLoosedOverPartner(state: DiggerState, event: DiggerEvent): boolean {
  if (event.type !== 'wobble' && event.type !== 'push') return false;
  return isOverPartner(state, cellAt(BOARD, Math.round(event.at.x), Math.round(event.at.y)));
}

/** The old plan and the best lines, no two ending in one cell, so that one mishap cannot end them all. */
function prune(lines: Line[], width: number): Line[] {
  const kept: Line[] = [];
  const cells = new Set<number>();
  for (const line of lines.sort((one, other) => other.value - one.value)) {
    const { cell } = line.legs[line.legs.length - 1];
    if (!line.followsOldPlan && (kept.length >= width || cells.has(cell))) continue;
    kept.push(line);
    cells.add(cell);
  }
  return kept;
}

export class Search {
  /** The best plan so far: of those that survive longest, the one worth most. */
  best: readonly Leg[];
  readonly #limits: SearchLimits;
  readonly #oldPlan: readonly Leg[];
  readonly #budget: Budget;
  readonly #streaks: readonly Chain[];
  readonly #work: Iterator<void>;

  /** Every line begins with the first `fixedLegs` of the old plan. */
  constructor(
    state: DiggerState,
    oldPlan: readonly Leg[],
    fixedLegs: number,
    limits: SearchLimits,
    budget: Budget,
  ) {
    this.best = oldPlan.slice(0, fixedLegs);
    this.#limits = limits;
    this.#oldPlan = oldPlan;
    this.#budget = budget;
    this.#streaks = findStreaks(state);
    const states = times(limits.lucks, (luck) => fork(diggerSim, state, state.tick + luck));
    const root = { legs: [], states, weight: 1, gain: 0, value: 0, followsOldPlan: true };
    this.#work = this.#explore(root, fixedLegs);
  }

  /** Works until it is done, or until only `reserve` steps of the budget are sure to be left. */
  advanceSearch(reserve: number): void {
    const dearestLeg = LONGEST_LEG * this.#limits.lucks;
    while (this.#budget.steps - dearestLeg >= reserve && !this.#work.next().done);
  }

  /** Pauses after each leg that it tries. */
  *#explore(root: Line, fixedLegs: number): Generator<void> {
    let beam = [root];
    /** The best line that clears the level. */
    let finish: Line | undefined;
    for (let depth = 0; depth < this.#limits.depth && beam.length > 0; depth++) {
      const lines: Line[] = [];
      for (const line of beam) {
        const legs = depth < fixedLegs ? [this.#oldPlan[depth]] : legsFrom(line.states[0]);
        for (const leg of legs) {
          const { next, hasFired } = this.#extend(line, leg);
          // Holding fire is a choice of its own only where there was a shot to take.
          if (hasFired && depth >= fixedLegs) legs.push({ ...leg, mayFire: false });
          if (next?.states[0].phase === 'playing') lines.push(next);
          else if (next && (!finish || next.value > finish.value)) finish = next;
          yield;
        }
      }
      beam = prune(lines, this.#limits.width);
      const best = finish && !(beam[0]?.value > finish.value) ? finish : beam[0];
      if (best) this.best = best.legs;
    }
  }

  /** `next` is missing if the leg is deadly under any luck. */
  #extend(line: Line, leg: Leg): { next?: Line; hasFired: boolean } {
    const depth = line.legs.length;
    const [before] = line.states;
    const states = (depth < SURE_LEGS ? line.states : [before]).map(diggerSim.clone);
    const [copy] = states;
    const events = playLeg(copy, leg, this.#budget);
    const hasFired = has(events, 'fire');
    for (const each of states) {
      if (each !== copy) playLeg(each, leg, this.#budget);
      if (isDown(each)) return { hasFired };
    }

    const followsOldPlan =
      line.followsOldPlan && depth < this.#oldPlan.length && isSameLeg(leg, this.#oldPlan[depth]);
    let earned =
      copy.score - before.score + steeringValue(before, leg) + WEIGHTS.closeCall * crowding(copy);
    if (has(events, 'emerald')) earned += WEIGHTS.emerald;
    if (has(events, 'streak')) earned += WEIGHTS.streak;
    if (copy.team && events.some((event) => isLoosedOverPartner(copy, event)))
      earned += WEIGHTS.overPartner;
    if (followsOldPlan) earned += WEIGHTS.keepsPlan;
    const gain = line.gain + line.weight * earned;
    const weight = line.weight * DISCOUNT;
    const value = gain + weight * futureValue(copy, this.#streaks);
    return {
      next: { legs: [...line.legs, leg], states, weight, gain, value, followsOldPlan },
      hasFired,
    };
  }
}
