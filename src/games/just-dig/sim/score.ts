import type { Point } from '../../../core/game.js';
import { award, type SimEvent } from '../../../core/sim.js';
import { show } from './effects.js';
import type { DigState } from './state.js';

export function pay(
  state: DigState,
  events: SimEvent[],
  reason: 'pop' | 'crush' | 'gem' | 'wave',
  points: number,
  where: Point,
): void {
  award(state, events, points, reason);
  show(events, 'points', where, points);
  state.idleTicks = 0;
}
