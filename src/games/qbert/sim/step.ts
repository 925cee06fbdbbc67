/** One tick: the hero moves, the enemies move, and then whoever touches meets. */
import type { Input } from '../../../core/input.js';
import { chance } from '../../../core/random.js';
import { emitEffect } from '../../../core/sim.js';
import { contactOf } from './contact.js';
import { pointAt, type QbertEvent } from './effects.js';
import { moveEnemy, needsCoin } from './enemy.js';
import { carryOn, discToward, isStanding, takeOff } from './hero.js';
import { die, endPause, finishRound } from './lifecycle.js';
import { notePress } from './presses.js';
import { CELLS, cellToward } from './pyramid.js';
import { reward } from './score.js';
import { clearEnemies, sendEnemies } from './spawns.js';
import type { Enemy, QbertState } from './state.js';
import { TUNING } from './tuning.js';

function stomp(state: QbertState, events: QbertEvent[]): void {
  const { cubes, hero } = state;
  const { after, goal } = state.course.rule;
  const before = cubes[hero.cube];
  const colour = (cubes[hero.cube] = after[before]);
  const change =
    colour === before ? 'none' : colour === goal ? 'goal' : before === goal ? 'undone' : 'middle';
  emitEffect(events, { type: 'land', at: pointAt(CELLS[hero.cube]), change });

  // Each step pays once a round, so nothing can be farmed.
  const ledger = colour === goal ? 'paidGoal' : 'paidMiddle';
  if (colour > before && !(state[ledger] & (1 << hero.cube))) {
    state[ledger] |= 1 << hero.cube;
    reward(
      state,
      events,
      'cube',
      colour === goal ? TUNING.points.goal : TUNING.points.middle,
      CELLS[hero.cube],
    );
  }
  if (cubes.every((each) => each === goal)) finishRound(state, events);
}

function moveHero(state: QbertState, events: QbertEvent[]): void {
  const { hero, queued } = state;
  if (queued !== null && isStanding(hero)) {
    const disc = discToward(state.discs, hero.cube, queued);
    if (disc) state.discs = state.discs.filter((other) => other !== disc);
    state.queued = null;
    takeOff(hero, queued, disc !== undefined);
    return emitEffect(events, { type: 'hop', at: pointAt(CELLS[hero.cube]) });
  }
  const outcome = carryOn(hero);
  if (outcome === 'landed') stomp(state, events);
  else if (outcome)
    emitEffect(events, {
      type: outcome === 'fell' ? 'fall' : 'board',
      at: pointAt(cellToward(hero.cube, hero.heading)),
    });
  if (outcome === 'fell') die(state, events, 'fall');
}

function remove(state: QbertState, enemy: Enemy): void {
  state.enemies = state.enemies.filter((other) => other !== enemy);
}

function leave(state: QbertState, events: QbertEvent[], enemy: Enemy): void {
  const beyond = cellToward(enemy.cube, enemy.heading);
  remove(state, enemy);
  if (enemy.kind !== 'coily')
    return emitEffect(events, { type: 'leave', at: pointAt(beyond), kind: enemy.kind });
  emitEffect(events, { type: 'lure', at: pointAt(beyond) });
  reward(state, events, 'lure', TUNING.points.lure, beyond);
  clearEnemies(state, events, TUNING.lull);
}

function moveEnemies(state: QbertState, events: QbertEvent[]): void {
  for (const enemy of state.enemies) {
    const outcome = moveEnemy(
      enemy,
      state.hero,
      state.course,
      needsCoin(enemy) && chance(state.luck, 0.5),
    );
    if (!outcome) continue;
    const cell = CELLS[enemy.cube];
    if (outcome === 'left') leave(state, events, enemy);
    else if (outcome === 'hatched') emitEffect(events, { type: 'hatch', at: pointAt(cell) });
    else emitEffect(events, { type: 'bounce', at: pointAt(cell), kind: enemy.kind });
    if (state.enemies.length === 0) return;
    if (outcome === 'landed' && enemy.kind === 'slick' && state.cubes[enemy.cube] !== 0) {
      state.cubes[enemy.cube] = 0;
      emitEffect(events, { type: 'uncolour', at: pointAt(cell) });
    }
  }
}

function catchFriend(
  state: QbertState,
  events: QbertEvent[],
  enemy: Enemy,
  freezes: boolean,
): void {
  const reason = freezes ? 'ball' : 'slick';
  remove(state, enemy);
  if (freezes) state.frozenTicks = TUNING.freeze;
  emitEffect(events, { type: freezes ? 'freeze' : 'catch', at: pointAt(CELLS[enemy.cube]) });
  if (state.catches++ < TUNING.paidCatches)
    reward(state, events, reason, TUNING.points[reason], CELLS[enemy.cube]);
}

function meet(state: QbertState, events: QbertEvent[]): void {
  let killer: Enemy | undefined;
  for (const enemy of state.enemies) {
    const contact = contactOf(state.hero, enemy, state.frozenTicks);
    if (contact === 'kill') killer ??= enemy;
    else if (contact) catchFriend(state, events, enemy, contact === 'freeze');
  }
  // A ball taken on the same tick freezes the killer too.
  if (!killer || state.frozenTicks > 0) return;
  emitEffect(events, { type: 'caught', at: pointAt(CELLS[state.hero.cube]) });
  die(state, events, killer.kind);
}

export function step(state: QbertState, input: Input, events: QbertEvent[]): void {
  if (state.tick === 1) emitEffect(events, { type: 'ready', at: pointAt(CELLS[state.hero.cube]) });
  notePress(state, input, events);
  if (state.phase !== 'playing') {
    if (--state.phaseTicks === 0) endPause(state, events);
    return;
  }
  moveHero(state, events);
  if (state.phase !== 'playing') return;
  if (state.frozenTicks === 0) {
    moveEnemies(state, events);
    sendEnemies(state, events);
  } else if (--state.frozenTicks === 0)
    emitEffect(events, { type: 'thaw', at: pointAt(CELLS[state.hero.cube]) });
  meet(state, events);
}
