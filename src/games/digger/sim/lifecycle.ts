/** Making and copying states. */
import { freshRunState, type RunOptions } from '../../../core/sim.js';
import { layLevel } from './board.js';
import { CELLS } from './space.js';
import type { DiggerState } from './state.js';
import { newDigger } from './step.js';
import { TUNING, difficultyOf } from './tuning.js';

export function start(options: RunOptions): DiggerState {
  const state: DiggerState = {
    ...freshRunState(options, TUNING.lives),
    phase: 'ready',
    phaseTicks: TUNING.pause.ready,
    deathCause: null,
    level: options.startStage,
    map: 0,
    difficulty: difficultyOf(options.startStage, options.pace),
    dug: new Uint16Array(CELLS * 4),
    tunnels: new Uint8Array(CELLS),
    emeralds: new Uint8Array(CELLS),
    emeraldsLeft: 0,
    digger: newDigger(0),
    monsters: [],
    bags: [],
    fireball: null,
    monstersWaiting: 0,
    spawnTicks: TUNING.firstSpawn,
    cherryTicks: 0,
    cherryOffered: false,
    bonusTicks: 0,
    eatPoints: TUNING.points.firstEaten,
    streak: 0,
    streakTicks: 0,
    nextLifeAt: TUNING.extraLifeEvery,
    nextId: 1,
  };
  layLevel(state);
  // So that a first state has the same hidden class as every copy.
  return clone(state);
}

/** Names every field, so that all copies share one layout and the rules stay monomorphic. */
export function clone(state: DiggerState): DiggerState {
  return {
    seed: state.seed,
    pace: state.pace,
    startStage: state.startStage,
    tick: state.tick,
    score: state.score,
    stage: state.stage,
    lives: state.lives,
    over: state.over,
    won: state.won,
    luck: { word: state.luck.word },
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    deathCause: state.deathCause,
    level: state.level,
    map: state.map,
    difficulty: state.difficulty,
    dug: state.dug.slice(),
    tunnels: state.tunnels.slice(),
    emeralds: state.emeralds.slice(),
    emeraldsLeft: state.emeraldsLeft,
    digger: { ...state.digger },
    monsters: state.monsters.map((monster) => ({ ...monster })),
    bags: state.bags.map((bag) => ({ ...bag })),
    fireball: state.fireball && { ...state.fireball },
    monstersWaiting: state.monstersWaiting,
    spawnTicks: state.spawnTicks,
    cherryTicks: state.cherryTicks,
    cherryOffered: state.cherryOffered,
    bonusTicks: state.bonusTicks,
    eatPoints: state.eatPoints,
    streak: state.streak,
    streakTicks: state.streakTicks,
    nextLifeAt: state.nextLifeAt,
    nextId: state.nextId,
  };
}
