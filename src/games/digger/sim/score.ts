import { awardWithLives, type ExtraLives } from '../../../core/sim.js';
import type { DiggerEffect, DiggerEvent, Prize } from './effects.js';
import { inCells } from './space.js';
import type { DiggerState, Monster } from './state.js';
import { TUNING } from './tuning.js';

const EXTRA_LIVES: ExtraLives<DiggerState, DiggerEffect> = {
  every: TUNING.extraLifeEvery,
  effect: ({ digger }) => ({ type: 'extra-life', at: inCells(digger) }),
};

export function reward(state: DiggerState, events: DiggerEvent[], prize: Prize): void {
  // Monsters can bring bags down on each other while the player does nothing.
  if (prize.type !== 'crush') state.patienceTicks = TUNING.patience;
  awardWithLives(state, events, prize.type, prize, EXTRA_LIVES);
}

/** Takes an item out of a list, in place and keeping the order. */
export function remove<Item>(list: Item[], item: Item): void {
  for (let i = list.indexOf(item) + 1; i < list.length; i++) list[i - 1] = list[i];
  list.pop();
}

export function killMonster(
  state: DiggerState,
  events: DiggerEvent[],
  monster: Monster,
  how: 'shot' | 'crush' | 'eat',
  bag?: number,
): void {
  remove(state.monsters, monster);
  const points = how === 'eat' ? state.eatPoints : TUNING.points.kill;
  reward(state, events, { type: how, at: inCells(monster), points, kind: monster.kind, bag });
  if (how === 'eat') state.eatPoints *= 2;
}
