/** Attacks when in range and otherwise approaches, unless trying that move out ends in a hit. */
import type { Input } from '../../../core/input.js';
import { imagine } from '../../../core/sim.js';
import { diggerCell } from '../sim/board.js';
import { digSim } from '../sim/index.js';
import type { DigState } from '../sim/state.js';
import { hunt, type Intent } from './hunt.js';
import { allMoves } from './moves.js';
import { CAPTIONS } from './thought.js';
import { playMove } from './trial.js';

/** In ticks. Enough to turn round and leave a cell. */
const HORIZON = 40;

/** How long it stays unhurt after this move, if it then goes on hunting. */
function ticksUnhurt(state: DigState, move: Input): number {
  const trial = playMove(imagine(digSim, state, state.tick), move);
  while (trial.phase === 'playing' && trial.tick < state.tick + HORIZON)
    playMove(trial, hunt(trial).move);
  return trial.phase === 'hurt' ? trial.tick - state.tick : Infinity;
}

export function dodge(state: DigState, move: Input): Intent {
  const { digger } = playMove(imagine(digSim, state, state.tick), move);
  return { move, reason: CAPTIONS.thoughtDodge, route: [diggerCell(digger)] };
}

export function planBasic(state: DigState): Intent {
  const intent = hunt(state);
  let best = { move: intent.move, ticks: ticksUnhurt(state, intent.move) };
  for (const move of best.ticks < Infinity ? allMoves(state) : []) {
    const ticks = ticksUnhurt(state, move);
    if (ticks > best.ticks) best = { move, ticks };
  }
  return best.move === intent.move ? intent : dodge(state, best.move);
}
