import { Input } from '../../../core/input.js';
import { advance, fork } from '../../../core/sim.js';
import { qbertSim } from '../sim/index.js';
import type { QbertState } from '../sim/state.js';

/** An imagined copy of the game after `ticks` with no press; `null` if it is not in play by then. */
export function foresee(state: QbertState, ticks: number): QbertState | null {
  const then = fork(qbertSim, state, state.tick);
  for (let tick = 0; tick < ticks; tick++) advance(qbertSim, then, Input.None, []);
  return then.phase === 'playing' ? then : null;
}
