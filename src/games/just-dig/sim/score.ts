import type { Point } from '../../../core/game.js';
import { awardEffect } from '../../../core/sim.js';
import type { DigEvent } from './effects.js';
import type { DigState } from './state.js';

export function reward(
  state: DigState,
  events: DigEvent[],
  reason: 'pop' | 'crush' | 'gem' | 'wave',
  points: number,
  at: Point,
): void {
  awardEffect(state, events, reason, { type: 'points', at, points });
  state.idleTicks = 0;
}
