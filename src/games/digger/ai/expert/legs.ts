/** The expert's plans are made of legs, each about as long as driving one cell. */
import { DIRECTIONS, UP, isHorizontal } from '../../../../core/direction.js';
import { NO_CELL, neighbor } from '../../../../core/grid.js';
import { Input, joinSeats } from '../../../../core/input.js';
import { advance } from '../../../../core/sim.js';
import { bagInTheWay, canPush } from '../../sim/bags.js';
import type { DiggerEvent } from '../../sim/effects.js';
import { diggerSim } from '../../sim/index.js';
import { isDown } from '../../sim/seats.js';
import { BOARD, cellAhead, distanceToCell, nearestCell } from '../../sim/space.js';
import type { DiggerState } from '../../sim/state.js';
import { TUNING } from '../../sim/tuning.js';
import { findShot } from '../aim.js';
import { toward } from '../plan.js';
import { TICKS_PER_CELL } from '../routes.js';

export interface Leg {
  /** Where it ends. */
  readonly cell: number;
  /** What to hold while staying there: nothing, or up to prop a bag. `null` when driving. */
  readonly press: Input | null;
  /** Whether to take any shot that lines up on the way. */
  readonly mayFire: boolean;
}

/** A drive can take a little longer than a cell, for a shot or a late turn. */
export const LONGEST_LEG = TICKS_PER_CELL + 10;

/** Every leg that the digger can begin now. */
export function legsFrom(state: DiggerState): Leg[] {
  const { digger } = state;
  const here = nearestCell(digger);
  const canTurn = distanceToCell(digger, here) <= TUNING.lateTurn;
  const legs: Leg[] = [];
  for (const direction of DIRECTIONS) {
    if (!canTurn && isHorizontal(direction) !== isHorizontal(digger.facing)) continue;
    const cell = canTurn ? neighbor(BOARD, here, direction) : cellAhead(digger, direction);
    if (cell === NO_CELL) continue;
    const bag = bagInTheWay(state, digger, direction);
    if (!bag || (isHorizontal(direction) && canPush(state, bag, direction))) {
      legs.push({ cell, press: null, mayFire: true });
    } else if (direction === UP && bag.state === 'resting') {
      legs.push({ cell: here, press: UP, mayFire: true });
    }
  }
  legs.push({ cell: here, press: Input.None, mayFire: true });
  return legs;
}

export function isSameLeg(one: Leg, other: Leg): boolean {
  return one.cell === other.cell && one.press === other.press && one.mayFire === other.mayFire;
}

/** The buttons that a leg holds on this tick in place of driving; else `null`. */
export function pressOf(state: DiggerState, leg: Leg): Input | null {
  const shot = leg.mayFire && findShot(state);
  return shot ? shot.direction | Input.Action : leg.press;
}

export function isLegOver(state: DiggerState, leg: Leg, ticks: number): boolean {
  if (leg.press !== null) return ticks >= TICKS_PER_CELL;
  return ticks >= LONGEST_LEG || distanceToCell(state.digger, leg.cell) === 0;
}

/** What is left of the sim steps that one `act` may take. */
export interface Budget {
  steps: number;
}

export function isUnderWay(state: DiggerState): boolean {
  return state.phase === 'playing' && !isDown(state);
}

/** Plays a leg on a fork, just as the pilot would, and returns what happened. */
export function playLeg(copy: DiggerState, leg: Leg, budget: Budget): DiggerEvent[] {
  const events: DiggerEvent[] = [];
  for (let ticks = 0; isUnderWay(copy) && !isLegOver(copy, leg, ticks); ticks++) {
    const input = pressOf(copy, leg) ?? toward(copy.digger, leg.cell);
    advance(
      diggerSim,
      copy,
      copy.team?.own.seat ? joinSeats([Input.None, input], 2) : input,
      events,
    );
    budget.steps--;
  }
  return events;
}
