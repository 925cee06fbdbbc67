/** Making and copying states. */
import { freshRunState, type RunOptions } from '../../../core/sim.js';
import { layLevel } from './board.js';
import { CELLS } from './space.js';
import type { Bag, Digger, DiggerState, Fireball, Monster } from './state.js';
import { newDigger } from './step.js';
import { TUNING, difficultyOf } from './tuning.js';

/** A plain array, which is several times quicker to copy than a typed one. */
function zeros(length: number): number[] {
  return Array.from({ length }, () => 0);
}

export function start(options: RunOptions): DiggerState {
  // Copied at once, so that the rules never meet a state of another layout.
  const state = clone({
    phase: 'ready',
    phaseTicks: TUNING.pause.ready,
    deathCause: null,
    level: options.startStage,
    map: 0,
    difficulty: difficultyOf(options.startStage, options.pace),
    dug: zeros(CELLS * 4),
    tunnels: new Uint8Array(CELLS),
    emeralds: zeros(CELLS),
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
    // Last, because a literal that opens with a spread gets a new layout every time.
    ...freshRunState(options, TUNING.lives),
  });
  layLevel(state);
  return state;
}

function copyDigger({ id, x, y, facing, moving, rechargeTicks }: Digger): Digger {
  return { id, x, y, facing, moving, rechargeTicks };
}

function copyMonster(monster: Monster): Monster {
  const { id, x, y, kind, facing, arrivalTicks, morphTicks, hobbinTicks, jostles, lostTicks } =
    monster;
  return { id, x, y, kind, facing, arrivalTicks, morphTicks, hobbinTicks, jostles, lostTicks };
}

function copyBag({ id, x, y, state, ticks, sliding, rowsFallen }: Bag): Bag {
  return { id, x, y, state, ticks, sliding, rowsFallen };
}

function copyFireball({ id, x, y, facing }: Fireball): Fireball {
  return { id, x, y, facing };
}

/** Every copy names its fields: a spread would get a layout of its own, and slow all the rules. */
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
    digger: copyDigger(state.digger),
    monsters: state.monsters.map(copyMonster),
    bags: state.bags.map(copyBag),
    fireball: state.fireball && copyFireball(state.fireball),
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
