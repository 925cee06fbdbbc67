/** What happens when things meet. */
import { opposite } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { emitEffect } from '../../../core/sim.js';
import { crushes, isSolid } from './bags.js';
import type { DiggerEvent } from './effects.js';
import { killMonster, reward, remove } from './score.js';
import {
  HALF_CELL,
  centerOf,
  distance,
  distanceAhead,
  distanceToCell,
  nearestCell,
  inCells,
} from './space.js';
import type { Bag, Body, DeathCause, DiggerState, Monster } from './state.js';
import { TUNING } from './tuning.js';

/** Removes the emerald that a mouth has reached, if any, and returns where it was. */
function takeEmerald(state: DiggerState, mouth: Body): Point | null {
  const cell = nearestCell(mouth);
  if (!state.emeralds[cell] || distanceToCell(mouth, cell) >= HALF_CELL) return null;
  state.emeralds[cell] = 0;
  state.emeraldsLeft--;
  return centerOf(cell);
}

function collectEmerald(state: DiggerState, events: DiggerEvent[]): void {
  if (state.streakTicks > 0 && --state.streakTicks === 0) state.streak = 0;
  const emerald = takeEmerald(state, state.digger);
  if (!emerald) return;
  reward(state, events, {
    type: 'emerald',
    at: inCells(emerald),
    points: TUNING.points.emerald,
    placeInStreak: state.streak,
  });
  state.streakTicks = TUNING.streakGap;
  if (++state.streak < TUNING.streakLength) return;
  state.streak = 0;
  reward(state, events, { type: 'streak', at: inCells(emerald), points: TUNING.points.streak });
}

export function isBonusEnding({ bonusTicks }: Readonly<DiggerState>): boolean {
  return bonusTicks > 0 && bonusTicks < TUNING.bonusWarning;
}

function collectCherry(state: DiggerState, events: DiggerEvent[]): void {
  if (state.bonusTicks > 0 && --state.bonusTicks === 0)
    emitEffect(events, { type: 'bonus-end', at: inCells(state.digger) });
  if (state.cherryTicks === 0) return;
  state.cherryTicks--;
  if (distanceToCell(state.digger, state.lair) >= TUNING.grab) return;
  state.cherryTicks = 0;
  state.bonusTicks = state.difficulty.bonusTicks;
  state.eatPoints = TUNING.points.firstEaten;
  reward(state, events, {
    type: 'cherry',
    at: inCells(centerOf(state.lair)),
    points: TUNING.points.cherry,
  });
  for (const monster of state.monsters) {
    const isClosingIn = distanceAhead(monster, monster.facing, state.digger) > 0;
    if (isClosingIn) monster.facing = opposite(monster.facing);
  }
}

function collectGold(state: DiggerState, events: DiggerEvent[]): void {
  for (let i = state.bags.length - 1; i >= 0; i--) {
    const bag = state.bags[i];
    if (bag.state !== 'gold' || distance(bag, state.digger) >= TUNING.grab) continue;
    remove(state.bags, bag);
    reward(state, events, { type: 'gold', at: inCells(bag), points: TUNING.points.gold });
  }
}

export function collectPrizes(state: DiggerState, events: DiggerEvent[]): void {
  collectEmerald(state, events);
  collectGold(state, events);
  collectCherry(state, events);
}

/** Any monster eats gold; a hobbin eats emeralds and bags too. */
function chew(state: DiggerState, monster: Monster, events: DiggerEvent[]): void {
  const isHobbin = monster.kind === 'hobbin';
  const emerald = isHobbin && takeEmerald(state, monster);
  if (emerald) emitEffect(events, { type: 'chew', at: inCells(emerald) });
  for (let i = state.bags.length - 1; i >= 0; i--) {
    const bag = state.bags[i];
    if (bag.state !== 'gold' && !(isHobbin && isSolid(bag))) continue;
    if (distance(bag, monster) >= TUNING.grab) continue;
    remove(state.bags, bag);
    emitEffect(events, { type: 'chew', at: inCells(bag) });
  }
}

function bagOn(state: DiggerState, body: Body): Bag | null {
  for (const bag of state.bags) if (crushes(bag, body)) return bag;
  return null;
}

/** Settles every meeting with a monster or a falling bag. Returns what kills the digger, if any. */
export function resolveFights(state: DiggerState, events: DiggerEvent[]): DeathCause | null {
  // On most ticks every bag is at rest, and no monster need be set against each of them.
  let isFalling = false;
  let hasGold = false;
  for (let i = 0; i < state.bags.length; i++) {
    isFalling ||= state.bags[i].state === 'falling';
    hasGold ||= state.bags[i].state === 'gold';
  }
  let killer: DeathCause | null = isFalling && bagOn(state, state.digger) ? 'bag' : null;
  for (let i = state.monsters.length - 1; i >= 0; i--) {
    const monster = state.monsters[i];
    const bag = isFalling && bagOn(state, monster);
    if (bag) {
      killMonster(state, events, monster, 'crush', bag.id);
    } else if (distance(monster, state.digger) >= TUNING.touch) {
      if (hasGold || monster.kind === 'hobbin') chew(state, monster, events);
    } else if (state.bonusTicks > 0) {
      killMonster(state, events, monster, 'eat');
    } else if (monster.arrivalTicks === 0) {
      killer ??= monster.kind;
    }
  }
  return killer;
}
