/** Every copy names its fields: a spread would get a layout of its own, and slow all the rules. */
import type { Bag, Digger, DiggerState, Fireball, Monster } from './state.js';

function cloneDigger({ id, x, y, facing, moving, rechargeTicks }: Digger): Digger {
  return { id, x, y, facing, moving, rechargeTicks };
}

function cloneMonster(monster: Monster): Monster {
  const { id, x, y, kind, facing, arrivalTicks, morphTicks, hobbinTicks, jostles, lostTicks } =
    monster;
  return { id, x, y, kind, facing, arrivalTicks, morphTicks, hobbinTicks, jostles, lostTicks };
}

function cloneBag({ id, x, y, state, ticks, sliding, rowsFallen }: Bag): Bag {
  return { id, x, y, state, ticks, sliding, rowsFallen };
}

function cloneFireball({ id, x, y, facing }: Fireball): Fireball {
  return { id, x, y, facing };
}

export function clone(state: DiggerState): DiggerState {
  return {
    rules: state.rules,
    seed: state.seed,
    pace: state.pace,
    startStage: state.startStage,
    startLives: state.startLives,
    timeLimit: state.timeLimit,
    levels: state.levels,
    tick: state.tick,
    score: state.score,
    stage: state.stage,
    lives: state.lives,
    over: state.over,
    won: state.won,
    reason: state.reason,
    luck: { word: state.luck.word },
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    deathCause: state.deathCause,
    level: state.level,
    map: state.map,
    lair: state.lair,
    difficulty: state.difficulty,
    dug: state.dug.slice(),
    tunnels: state.tunnels.slice(),
    emeralds: state.emeralds.slice(),
    emeraldsLeft: state.emeraldsLeft,
    digger: cloneDigger(state.digger),
    monsters: state.monsters.map(cloneMonster),
    bags: state.bags.map(cloneBag),
    fireball: state.fireball && cloneFireball(state.fireball),
    monstersWaiting: state.monstersWaiting,
    spawnTicks: state.spawnTicks,
    patienceTicks: state.patienceTicks,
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
