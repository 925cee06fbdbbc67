import { award, type SimEvent } from '../../../core/sim.js';
import { show } from './effects.js';
import { CELLS, type Cell } from './pyramid.js';
import type { QbertState } from './state.js';
import { TUNING } from './tuning.js';

type Reason = 'cube' | 'ball' | 'slick' | 'lure' | 'disc' | 'round';

/** Awards points, shows them at a place, and hands out any life that they earn. */
export function pay(
  state: QbertState,
  events: SimEvent[],
  reason: Reason,
  points: number,
  at: Cell,
): void {
  award(state, events, points, reason);
  show(events, 'points', at, points);
  while (state.score >= state.nextLifeAt) {
    state.nextLifeAt += TUNING.extraLifeEvery;
    state.lives++;
    show(events, 'extra-life', CELLS[state.hero.cube]);
  }
}
