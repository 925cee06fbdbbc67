import type { Point } from '../../../core/game.js';
import { pay } from '../../../core/sim.js';
import type { DigEvent } from './effects.js';
import type { DigState } from './state.js';

export function reward(
  state: DigState,
  events: DigEvent[],
  reason: 'pop' | 'crush' | 'gem' | 'wave',
  points: number,
  at: Point,
): void {
  pay(state, events, reason, { type: 'points', at, points });
  state.idleTicks = 0;
}
