/** How the digger answers the controls. */
import { isHorizontal, opposite, RIGHT, type Direction } from '../../../core/direction.js';
import { emitEffect } from '../../../core/sim.js';
import { bagInTheWay, canPush, push } from './bags.js';
import { burrow } from './dirt.js';
import type { DiggerEvent } from './effects.js';
import { facesBorder, HOME_CELL, pastLine, inCells, xOf, yOf } from './space.js';
import type { Digger, DiggerState } from './state.js';
import { CELL, TUNING } from './tuning.js';

export function newDigger(id: number): Digger {
  return {
    id,
    x: xOf(HOME_CELL),
    y: yOf(HOME_CELL),
    facing: RIGHT,
    moving: false,
    rechargeTicks: 0,
  };
}

/** Takes one step, digging or pushing as need be. Returns whether the way was free. */
function drive(state: DiggerState, direction: Direction, events: DiggerEvent[]): boolean {
  const { digger } = state;
  if (facesBorder(digger, direction)) return false;
  const bag = bagInTheWay(state, digger, direction);
  if (bag) {
    if (!isHorizontal(direction) || !canPush(state, bag, direction)) return false;
    push(state, bag, direction);
    emitEffect(events, { type: 'push', at: inCells(bag) });
  }
  const hasDug = burrow(state, digger, direction, TUNING.diggerSpeed);
  if (hasDug && pastLine(digger, direction) % (CELL / 4) === 0)
    emitEffect(events, { type: 'dig', at: inCells(digger) });
  return true;
}

/** Makes for the grid line where a turn can be taken: the next, or one only just passed. */
function driveToLine(state: DiggerState, events: DiggerEvent[]): boolean {
  const { digger } = state;
  const back = opposite(digger.facing);
  if (pastLine(digger, digger.facing) <= TUNING.lateTurn && drive(state, back, events)) return true;
  return drive(state, digger.facing, events) || drive(state, back, events);
}

export function moveDigger(state: DiggerState, wanted: Direction | 0, events: DiggerEvent[]): void {
  const { digger } = state;
  if (wanted === 0) {
    digger.moving = false;
    return;
  }
  const isTurn = isHorizontal(wanted) !== isHorizontal(digger.facing);
  if (isTurn && pastLine(digger, digger.facing) > 0) {
    digger.moving = driveToLine(state, events);
  } else {
    digger.facing = wanted;
    digger.moving = drive(state, wanted, events);
  }
}
