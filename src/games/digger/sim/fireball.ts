import { emitEffect } from '../../../core/sim.js';
import { isSolid } from './bags.js';
import { isClearAhead } from './dirt.js';
import type { DiggerEvent } from './effects.js';
import { killMonster } from './score.js';
import { isDown } from './seats.js';
import { distance, distanceAhead, pastLine, shift, inCells } from './space.js';
import type { DiggerState, Fireball } from './state.js';
import { CELL, TUNING } from './tuning.js';

export function canFire(state: DiggerState): boolean {
  return state.phase === 'playing' && !isDown(state) && state.digger.rechargeTicks === 0;
}

function hitsBag(state: DiggerState, fireball: Fireball): boolean {
  for (const bag of state.bags) {
    if (!isSolid(bag) || distance(bag, fireball) >= TUNING.grab) continue;
    if (distanceAhead(fireball, fireball.facing, bag) > 0) return true;
  }
  return false;
}

/** Flies a fireball on, up to the first wall or bag. Returns whether it went the whole length. */
export function fly(state: DiggerState, fireball: Fireball, length: number): boolean {
  const { facing } = fireball;
  while (length > 0) {
    const step = Math.min(length, TUNING.fireballSpeed, CELL - pastLine(fireball, facing));
    if (!isClearAhead(state, fireball, facing, step) || hitsBag(state, fireball)) return false;
    shift(fireball, facing, step);
    length -= step;
  }
  return true;
}

function advance(
  state: DiggerState,
  fireball: Fireball,
  length: number,
  events: DiggerEvent[],
): void {
  const isFlying = fly(state, fireball, length);
  for (const monster of state.monsters) {
    if (distance(monster, fireball) >= TUNING.grab) continue;
    state.fireball = null;
    return killMonster(state, events, monster, 'shot');
  }
  if (isFlying) return;
  state.fireball = null;
  shift(fireball, fireball.facing, TUNING.muzzle);
  emitEffect(events, { type: 'fizzle', at: inCells(fireball) });
}

export function updateCannon(state: DiggerState, isFiring: boolean, events: DiggerEvent[]): void {
  const { digger } = state;
  if (state.fireball) advance(state, state.fireball, TUNING.fireballSpeed, events);
  if (digger.rechargeTicks > 0) {
    if (--digger.rechargeTicks === 0)
      emitEffect(events, { type: 'recharged', at: inCells(digger) });
  } else if (isFiring) {
    digger.rechargeTicks = state.difficulty.rechargeTicks;
    state.fireball = { id: state.nextId++, x: digger.x, y: digger.y, facing: digger.facing };
    emitEffect(events, { type: 'fire', at: inCells(digger) });
    advance(state, state.fireball, TUNING.muzzle, events);
  }
}
