/** Tries moves out on a copy of the game, through the real rules. */
import type { Input } from '../../../core/input.js';
import { advance, fork, type SimEvent } from '../../../core/sim.js';
import { digSim } from '../sim/index.js';
import type { DigState } from '../sim/state.js';
import { steer } from './moves.js';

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

/** An imagined copy of the game at the end of a move. */
export function afterMove(state: DigState, move: Input): DigState {
  return playMove(fork(digSim, state, state.tick), move);
}
