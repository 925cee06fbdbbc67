import { DOWN, LEFT, RIGHT, UP, isHorizontal, type Direction } from '../../../core/direction.js';
import type { Input } from '../../../core/input.js';
import { isCentered, xOf, yOf } from '../sim/space.js';
import type { Body, Digger, DiggerState } from '../sim/state.js';
import type { Label } from './thought.js';

/** What a planner passes to the steering. Cells are grid indexes. */
export interface Plan {
  readonly label: Label;
  /** The cells to drive through, each next to the last. Empty to stand still. */
  readonly route: readonly number[];
  /** A cell, or `NO_CELL`. */
  readonly target: number;
  readonly risky: readonly number[];
  /** Buttons to hold in place of driving, as for a shot; else `null`. */
  readonly press: Input | null;
}

/** The part of a pilot that `skill` swaps. It is consulted only while the game is in play. */
export interface Planner {
  /**
   * Asked on every tick, with the plan of the tick before, which it returns to keep it. That is
   * `null` when a life opens, or someone else has been driving.
   */
  plan(state: DiggerState, current: Plan | null): Plan;
}

/** The way to drive to a cell next to the digger. */
export function toward(digger: Body, cell: number): Direction {
  if (xOf(cell) !== digger.x) return xOf(cell) > digger.x ? RIGHT : LEFT;
  return yOf(cell) > digger.y ? DOWN : UP;
}

/** Between two cells the digger can only go on or turn back. */
export function canFace(digger: Digger, direction: Direction): boolean {
  return isCentered(digger) || isHorizontal(direction) === isHorizontal(digger.facing);
}
