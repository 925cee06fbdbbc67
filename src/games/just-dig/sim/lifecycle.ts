/** How runs, waves and lives begin and end. */
import { DOWN } from '../../../core/direction.js';
import { mapOfStage } from '../../../core/levels.js';
import {
  clearStage,
  endRun,
  createRunState,
  loseLife,
  emitEffect,
  type RunOptions,
} from '../../../core/sim.js';
import { COLUMN_OF, ROW_OF, START, at, diggerPosition } from './board.js';
import { addCritter, begin, isAttacking } from './critter.js';
import type { DigEvent } from './effects.js';
import { layoutOfMap } from './levels.js';
import { reward } from './score.js';
import type { Digger, DigPhase, DigState } from './state.js';
import { CELL, TUNING } from './tuning.js';
import { layoutOf } from './waves.js';

function diggerAtStart(protection: number): Digger {
  const [x, y] = [COLUMN_OF[START] * CELL, ROW_OF[START] * CELL];
  return {
    x,
    y,
    facing: DOWN,
    moving: false,
    digging: false,
    turn: 0,
    tapTicks: 0,
    protection,
    hooked: 0,
    spent: false,
    hoseAge: TUNING.hoseRepeat,
  };
}

function pauseFor(state: DigState, phase: Exclude<DigPhase, 'playing'>): void {
  state.phase = phase;
  state.phaseTicks = TUNING.pause[phase];
  Object.assign(state.digger, { moving: false, hooked: 0, hoseAge: TUNING.hoseRepeat });
}

function layWave(state: DigState): void {
  const { levels, seed, stage } = state;
  const { tunnels, rocks, gems, opening, queue, dens } = levels
    ? layoutOfMap(mapOfStage(levels, stage))
    : layoutOf(seed, stage);
  Object.assign(state, {
    wave: state.stage,
    tunnels,
    gems,
    queue,
    dens,
    critters: [],
    idleTicks: 0,
  });
  state.digger = diggerAtStart(0);
  state.rocks = rocks.map((cell) => ({
    id: state.nextId++,
    cell,
    state: 'resting',
    ticks: 0,
    crushed: 0,
  }));
  opening.forEach((kind, index) => addCritter(state, kind, dens[index]));
  pauseFor(state, 'ready');
}

export function start(options: RunOptions): DigState {
  const state: DigState = {
    phase: 'ready',
    phaseTicks: 0,
    hit: null,
    wave: 0,
    tunnels: [],
    digger: diggerAtStart(0),
    critters: [],
    rocks: [],
    gems: [],
    queue: [],
    dens: [],
    gemChain: 0,
    gemTicks: 0,
    idleTicks: 0,
    nextId: 1,
    ...createRunState(options, TUNING),
  };
  layWave(state);
  return state;
}

/** A hit cancels every attack. */
export function hurt(state: DigState, events: DigEvent[], hit: NonNullable<DigState['hit']>): void {
  state.hit = hit;
  for (const critter of state.critters) if (isAttacking(critter)) begin(critter, 'move');
  emitEffect(events, { type: 'hurt', at: diggerPosition(state.digger) });
  loseLife(state, events, hit.cause);
  pauseFor(state, 'hurt');
}

export function finishWave(state: DigState, events: DigEvent[]): void {
  reward(state, events, 'wave', TUNING.points.wave, diggerPosition(state.digger));
  clearStage(state, events);
  pauseFor(state, 'cleared');
}

/** What comes after a pause has run out. */
export function endPause(state: DigState, events: DigEvent[]): void {
  if (state.lives === 0) return endRun(state, events, 'lives');
  if (state.phase === 'cleared') {
    layWave(state);
    return emitEffect(events, { type: 'ready', at: at(START) });
  }
  if (state.phase === 'hurt') {
    state.hit = null;
    state.digger = diggerAtStart(TUNING.protection);
    emitEffect(events, { type: 'respawn', at: at(START) });
  }
  state.phase = 'playing';
}
