/** One tick, and the phases that a life goes through. */
import { RIGHT, UP, directionOf } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { clearStage, endRun, loseLife, emitEffect } from '../../../core/sim.js';
import { moveBags } from './bags.js';
import { layLevel } from './board.js';
import { collectPrizes, resolveFights } from './contacts.js';
import { moveDigger } from './digger.js';
import type { DiggerEvent } from './effects.js';
import { updateCannon } from './fireball.js';
import { updateMorphing } from './hobbins.js';
import { moveMonsters, spawnMonsters } from './monsters.js';
import { HOME, HOME_CELL, distanceToCell, xOf, yOf, inCells } from './space.js';
import type { DeathCause, Digger, DiggerPhase, DiggerState } from './state.js';
import { CELL, TUNING } from './tuning.js';

export function newDigger(id: number): Digger {
  return {
    id,
    x: xOf(HOME_CELL),
    y: yOf(HOME_CELL),
    facing: RIGHT,
    moving: false,
    rechargeTicks: 0,
  };
}

function pause(state: DiggerState, phase: Exclude<DiggerPhase, 'playing'>): void {
  state.phase = phase;
  state.phaseTicks = TUNING.pause[phase];
  state.deathCause = null;
  state.digger.moving = false;
  state.fireball = null;
  state.cherryTicks = 0;
  state.bonusTicks = 0;
  state.streak = 0;
  state.streakTicks = 0;
}

/** Opens a life: the board stays as it is, and the monsters still alive must come in again. */
function getReady(state: DiggerState, events: DiggerEvent[]): void {
  pause(state, 'ready');
  state.digger = newDigger(state.nextId++);
  state.monstersWaiting += state.monsters.length;
  state.monsters = [];
  state.spawnTicks = TUNING.firstSpawn;
  state.bags = state.bags.filter((bag) => distanceToCell(bag, HOME_CELL) >= CELL);
  emitEffect(events, { type: 'ready', at: inCells(HOME) });
}

function die(state: DiggerState, cause: DeathCause, events: DiggerEvent[]): void {
  pause(state, 'dying');
  state.deathCause = cause;
  state.patienceTicks = TUNING.patience;
  loseLife(state, events, cause);
  emitEffect(events, { type: 'killed', at: inCells(state.digger) });
}

function isLevelDone(state: DiggerState): boolean {
  return state.emeraldsLeft === 0 || state.monstersWaiting + state.monsters.length === 0;
}

function finishLevel(state: DiggerState, events: DiggerEvent[]): void {
  pause(state, 'cleared');
  clearStage(state, events);
}

function play(state: DiggerState, input: Input, events: DiggerEvent[]): void {
  const direction = directionOf(input);
  moveDigger(state, direction, events);
  collectPrizes(state, events);
  updateCannon(state, (input & Input.Action) !== 0, events);
  moveBags(state, direction === UP, events);
  moveMonsters(state);
  updateMorphing(state, events);
  spawnMonsters(state, events);
  const killer = resolveFights(state, events);
  if (killer) die(state, killer, events);
  else if (isLevelDone(state)) finishLevel(state, events);
}

function endPause(state: DiggerState, events: DiggerEvent[]): void {
  if (state.phase === 'ready') {
    state.phase = 'playing';
  } else if (state.phase === 'cleared') {
    layLevel(state);
    getReady(state, events);
  } else if (state.lives === 0) {
    endRun(state, events, 'lives');
  } else if (isLevelDone(state)) {
    finishLevel(state, events);
  } else {
    getReady(state, events);
  }
}

export function step(state: DiggerState, input: Input, events: DiggerEvent[]): void {
  if (state.phase === 'playing') return play(state, input, events);
  // `start` has no events to report, so the first life is announced here.
  if (state.tick === 1) emitEffect(events, { type: 'ready', at: inCells(HOME) });
  if (state.phase === 'dying') moveBags(state, false, events);
  if (--state.phaseTicks === 0) endPause(state, events);
}
