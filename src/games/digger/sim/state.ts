/**
 * Digger's state. Positions are of a thing's centre, in units: `x / CELL` is its column, and a
 * whole column and row is the middle of a cell. Grids are indexed by `row * COLUMNS + column`.
 * Every timer counts ticks down to 0; `difficulty` and `TUNING` say where each starts.
 */
import type { Direction } from '../../../core/direction.js';
import type { RunState } from '../../../core/sim.js';
import type { Difficulty } from './tuning.js';

/** Play stands still in all but `playing`, though bags finish their falls while `dying`. */
export type DiggerPhase = 'ready' | 'playing' | 'dying' | 'cleared';
export type MonsterKind = 'nobbin' | 'hobbin';
export type BagState = 'resting' | 'wobbling' | 'falling' | 'gold';
export type DeathCause = MonsterKind | 'bag';

/** A thing that moves. It is always on a grid line: `x` or `y` is a multiple of `CELL`. */
export interface Body {
  /** Never used twice in a run; the digger gets a new one with each life and level. */
  readonly id: number;
  x: number;
  y: number;
}

export interface Digger extends Body {
  facing: Direction;
  /** Whether it moved on the last tick. */
  moving: boolean;
  /** Until it can fire again, from `difficulty.rechargeTicks`. */
  rechargeTicks: number;
}

export interface Monster extends Body {
  kind: MonsterKind;
  facing: Direction;
  /** While above 0 it is still appearing: motionless and harmless. From `TUNING.arrival`. */
  arrivalTicks: number;
  /** While above 0 this nobbin flashes; at 0 it becomes a hobbin. From `TUNING.morphFlash`. */
  morphTicks: number;
  /** Until this hobbin is a nobbin again. */
  hobbinTicks: number;
  /** Ticks spent bumping into other monsters, counted up. */
  jostles: number;
  /** Ticks spent with no route to the digger, counted up. */
  lostTicks: number;
}

export interface Bag extends Body {
  state: BagState;
  /** Until a wobbling bag falls, or gold vanishes. */
  ticks: number;
  /** The way it is sliding to the next cell after a push; else 0. */
  sliding: Direction | 0;
  /** Whole rows dropped in this fall. */
  rowsFallen: number;
}

export interface Fireball extends Body {
  readonly facing: Direction;
}

/** One player's standing in a run of two. */
export interface Member {
  readonly seat: number;
  score: number;
  lives: number;
  /** While above 0 it lies wrecked, from `TUNING.team.down`. */
  downTicks: number;
  deathCause: DeathCause | null;
  /** While above 0 nothing can kill it, from `TUNING.team.shield`. */
  shieldTicks: number;
}

/** What the state holds for one digger only. */
export type Driver = Pick<DiggerState, 'digger' | 'fireball' | 'streak' | 'streakTicks'>;

/**
 * The rules for one digger read the state's own `Driver`, whose standing is `own`. They serve the
 * other after `swapSeats`. Between ticks, `own` is the first seat.
 */
export interface Team extends Driver {
  own: Member;
  other: Member;
}

export interface DiggerState extends RunState {
  phase: DiggerPhase;
  /** Until this pause ends, from `TUNING.pause[phase]`; 0 while playing. */
  phaseTicks: number;
  /** What killed the digger; `null` unless `dying`. */
  deathCause: DeathCause | null;

  /** The level on the board. It is `stage`, except while `cleared`, when `stage` is one ahead. */
  level: number;
  /** Which design the board was drawn from, 0 to 5: it picks the dirt's colours. */
  map: number;
  /** The cell where monsters and the cherry appear. */
  lair: number;
  difficulty: Difficulty;

  /**
   * How far the dirt is gone from each cell's centre toward each neighbour, 0 to `CELL` units, at
   * `cell * 4 + side`, with sides in the order of `DIRECTIONS`: up, down, left, right. The two
   * ends of an edge add up to `CELL` at most, and values only grow during a level. A round-capped
   * stroke about 0.8 cell wide along every length above 0 draws all tunnels, finished or not.
   */
  dug: number[];
  /** For each cell, the direction bits of the edges that are dug enough for nobbins and shots. */
  tunnels: Uint8Array;
  /** For each cell, 1 if it holds an emerald. */
  emeralds: number[];
  emeraldsLeft: number;

  digger: Digger;
  monsters: Monster[];
  bags: Bag[];
  fireball: Fireball | null;
  /** The second digger, in a run of two. */
  team: Team | null;

  /** Monsters of this level that have yet to come in. */
  monstersWaiting: number;
  /** Until the next monster may come in. */
  spawnTicks: number;
  /** Until the monsters tire of a digger that takes nothing, from `TUNING.patience`. */
  patienceTicks: number;

  /** While above 0 the cherry is at the lair. */
  cherryTicks: number;
  /** Whether this level's one cherry has appeared. */
  cherryOffered: boolean;
  /** While above 0 it is bonus mode. */
  bonusTicks: number;
  /** What the next monster eaten will pay. */
  eatPoints: number;

  /** Emeralds taken in quick succession, 0 to 7. */
  streak: number;
  /** Until the streak is broken. */
  streakTicks: number;

  /** The score that earns the next life. */
  nextLifeAt: number;
  nextId: number;
}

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

function cloneTeam({ digger, fireball, streak, streakTicks, own, other }: Team): Team {
  return {
    digger: cloneDigger(digger),
    fireball: fireball && cloneFireball(fireball),
    streak,
    streakTicks,
    own: { ...own },
    other: { ...other },
  };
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
    players: state.players,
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
    team: state.team && cloneTeam(state.team),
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
