/** One tick, and the phases that a life goes through. */
import { UP, directionOf } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { clearStage, endRun, loseLife, emitEffect } from '../../../core/sim.js';
import { moveBags } from './bags.js';
import { layLevel } from './board.js';
import { collectPrizes, resolveFights } from './contacts.js';
import { moveDigger, newDigger } from './digger.js';
import type { DiggerEvent } from './effects.js';
import { updateCannon } from './fireball.js';
import { updateMorphing } from './hobbins.js';
import { moveMonsters, spawnMonsters } from './monsters.js';
import { HOME, HOME_CELL, distanceToCell, inCells } from './space.js';
import type { DeathCause, DiggerPhase, DiggerState, Team } from './state.js';
import { isTeamOut, placeTeam, playTogether } from './team.js';
import { CELL, TUNING } from './tuning.js';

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
  if (state.team) Object.assign(state.team, { fireball: null, streak: 0 });
}

/** Opens a life: the board stays as it is, and the monsters still alive must come in again. */
function getReady(state: DiggerState, events: DiggerEvent[]): void {
  pause(state, 'ready');
  state.digger = newDigger(state.nextId++);
  state.monstersWaiting += state.monsters.length;
  state.monsters = [];
  state.spawnTicks = TUNING.firstSpawn;
  state.bags = state.bags.filter((bag) => distanceToCell(bag, HOME_CELL) >= CELL);
  if (state.team) placeTeam(state, state.team);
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
  moveBags(state, events, direction === UP ? state.digger : null);
  moveMonsters(state);
  updateMorphing(state, events);
  spawnMonsters(state, events);
  const killer = resolveFights(state, events);
  if (killer) die(state, killer, events);
  else if (isLevelDone(state)) finishLevel(state, events);
}

function playAsTeam(state: DiggerState, team: Team, input: Input, events: DiggerEvent[]): void {
  playTogether(state, team, input, events);
  if (isTeamOut(state, team)) endRun(state, events, 'lives');
  else if (state.lives > 0 && isLevelDone(state)) finishLevel(state, events);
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
  if (state.phase === 'playing')
    return state.team ? playAsTeam(state, state.team, input, events) : play(state, input, events);
  // `start` has no events to report, so the first life is announced here.
  if (state.tick === 1) emitEffect(events, { type: 'ready', at: inCells(HOME) });
  if (state.phase === 'dying') moveBags(state, events);
  if (--state.phaseTicks === 0) endPause(state, events);
}
