import { stateOf } from '../src/core/run.js';
import { advance } from '../src/core/sim.js';

/** Like `run.step`, but returns what the shell sees: effects too, and standings. */
export function stepWithEffects(sim, run, input) {
  const events = [];
  advance(sim, stateOf(sim, run), input, events);
  return events;
}
