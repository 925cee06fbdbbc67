/** Attacks when in range and otherwise approaches, unless that move would leave no way out. */
import { directionOf } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { fork } from '../../../core/sim.js';
import { diggerCell, isTaken, next } from '../sim/board.js';
import { digSim } from '../sim/index.js';
import type { DigState } from '../sim/state.js';
import { hunt, type Plan } from './hunt.js';
import { allMoves, afterMove, playMove } from './moves.js';

/** In ticks. Enough to turn round and dig out of a lane. */
const HORIZON = 36;

/** How long it stays unhurt if it keeps to one move. */
export function ticksUnhurt(state: DigState, move: Input): number {
  const trial = fork(digSim, state, state.tick);
  while (trial.phase === 'playing' && trial.tick < state.tick + HORIZON) playMove(trial, move);
  return trial.phase === 'hurt' ? trial.tick - state.tick : Infinity;
}

function meetsCritter({ critters, digger }: DigState, move: Input): boolean {
  const way = directionOf(move);
  return way !== 0 && !(move & Input.Action) && isTaken(critters, next(diggerCell(digger), way));
}

/**
 * A step onto a critter does not count. Between two Nibs it would pump each until the other's bite
 * left time for that step alone, and go back and forth for ever.
 */
function hasWayOut(state: DigState): boolean {
  return (
    state.phase !== 'hurt' &&
    [Input.None, ...allMoves(state)].some(
      (move) => !meetsCritter(state, move) && ticksUnhurt(state, move) === Infinity,
    )
  );
}

export function dodge(state: DigState, move: Input): Plan {
  const { digger } = afterMove(state, move);
  return {
    move,
    label: move ? 'thoughtDodge' : 'thoughtWait',
    route: [diggerCell(digger)],
  };
}

export function planBasic(state: DigState): Plan {
  const plan = hunt(state);
  if (hasWayOut(afterMove(state, plan.move))) return plan;
  // For the same reason, dodging onto a critter comes last.
  const moves = allMoves(state)
    .reverse()
    .sort((a, b) => Number(meetsCritter(state, a)) - Number(meetsCritter(state, b)));
  const times = moves.map((move) => ticksUnhurt(state, move));
  const best = moves[times.indexOf(Math.max(...times))];
  return best === plan.move ? plan : dodge(state, best);
}
