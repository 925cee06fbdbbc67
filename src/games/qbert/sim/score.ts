import { awardWithLives, type ExtraLives } from '../../../core/sim.js';
import { pointAt, type QbertEffect, type QbertEvent } from './effects.js';
import { CELLS, type Cell } from './pyramid.js';
import type { QbertState } from './state.js';
import { TUNING } from './tuning.js';

type Reason = 'cube' | 'ball' | 'slick' | 'lure' | 'disc' | 'round';

const EXTRA_LIVES: ExtraLives<QbertState, QbertEffect> = {
  every: TUNING.extraLifeEvery,
  effect: ({ hero }) => ({ type: 'extra-life', at: pointAt(CELLS[hero.cube]) }),
};

export function reward(
  state: QbertState,
  events: QbertEvent[],
  reason: Reason,
  points: number,
  cell: Cell,
): void {
  awardWithLives(state, events, reason, { type: 'points', at: pointAt(cell), points }, EXTRA_LIVES);
}
