/** A move is an input, held for a step to the next cell or for a moment of waiting or pumping. */
import { DIRECTIONS, directionOf, isHorizontal } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { diggerCell, isCentred, next } from '../sim/board.js';
import { canEnter } from '../sim/digger.js';
import { critterInRange } from '../sim/pump.js';
import type { DigState } from '../sim/state.js';
import { advance, fork, type SimEvent } from '../../../core/sim.js';
import { digSim } from '../sim/index.js';

const WAIT_TICKS = 6;
const PUMP_TICKS = 9;
/** A turn on the spot and a cell of dirt take less than this. */
const LONGEST_STEP = 30;

/** The pump move that would catch a critter now, if any. */
export function pumpMove(state: DigState): Input | undefined {
  const { digger } = state;
  if (digger.hooked || critterInRange(state)) return Input.Action;
  const canFace = DIRECTIONS.filter(
    (way) => isCentred(digger) || isHorizontal(way) === isHorizontal(digger.facing),
  );
  const way = canFace.find((each) => critterInRange(state, each));
  return way && way | Input.Action;
}

export function allMoves(state: DigState): Input[] {
  const cell = diggerCell(state.digger);
  const steps = DIRECTIONS.filter((way) => canEnter(state, next(cell, way)));
  const pump = pumpMove(state);
  return [...(pump ? [pump] : []), ...steps, Input.None];
}

/** The input for a move's tick number `age`, or `null` once the move is over. */
export function steer({ digger, phase }: DigState, move: Input, age: number): Input | null {
  if (phase !== 'playing') return null;
  if (move === Input.None) return age < WAIT_TICKS ? move : null;
  if (!(move & Input.Action)) {
    const hasArrived = age > 0 && digger.moving && isCentred(digger);
    return hasArrived || age >= LONGEST_STEP ? null : move;
  }
  if (age >= PUMP_TICKS || (age > 1 && !digger.hooked)) return null;
  const input = directionOf(move) === digger.facing ? Input.Action : move;
  // After a pop the button has to come up once.
  return digger.spent && input === Input.Action ? Input.None : input;
}

const events: SimEvent[] = [];

/** Plays a move to its end, in place. Only for states that came from `fork`. */
export function playMove(state: DigState, move: Input): DigState {
  for (
    let age = 0, input = steer(state, move, 0);
    input !== null;
    input = steer(state, move, ++age)
  ) {
    advance(digSim, state, input, events);
  }
  events.length = 0;
  return state;
}

/** A fork of the game at the end of a move. */
export function afterMove(state: DigState, move: Input): DigState {
  return playMove(fork(digSim, state, state.tick), move);
}
