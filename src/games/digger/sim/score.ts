import type { Point } from '../../../core/game.js';
import { award, type SimEvent } from '../../../core/sim.js';
import { show } from './effects.js';
import type { DiggerState, Monster } from './state.js';
import { TUNING } from './tuning.js';

type Reason = 'emerald' | 'streak' | 'gold' | 'shot' | 'crush' | 'cherry' | 'eat';

/** Awards points, shows the effect of the same name, and hands out any life that they earn. */
export function pay(
  state: DiggerState,
  events: SimEvent[],
  reason: Reason,
  points: number,
  at: Point,
  effectValue = points,
): void {
  award(state, events, points, reason);
  show(events, reason, at, effectValue);
  while (state.score >= state.nextLifeAt) {
    state.nextLifeAt += TUNING.extraLifeEvery;
    state.lives++;
    show(events, 'extra-life', state.digger);
  }
}

/** Takes an item out of a list, in place and keeping the order. */
export function remove<Item>(list: Item[], item: Item): void {
  for (let i = list.indexOf(item) + 1; i < list.length; i++) list[i - 1] = list[i];
  list.pop();
}

export function killMonster(
  state: DiggerState,
  events: SimEvent[],
  monster: Monster,
  how: 'shot' | 'crush' | 'eat',
): void {
  remove(state.monsters, monster);
  pay(state, events, how, how === 'eat' ? state.eatPoints : TUNING.points.kill, monster);
  if (how === 'eat') state.eatPoints *= 2;
}
