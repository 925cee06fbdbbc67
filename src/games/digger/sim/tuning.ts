/** Every number of Digger's rules. Lengths are in units, times in ticks, speeds in units a tick. */
import type { Pace } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { seconds } from '../../../core/time.js';

export const COLUMNS = 15;
export const ROWS = 10;
/** Units in a cell. A position divided by this is in cells. */
export const CELL = 1200;

export const TUNING = {
  rules: 2,
  lives: 3,
  extraLifeEvery: 20_000,
  points: { emerald: 25, streak: 250, gold: 500, kill: 250, cherry: 1000, firstEaten: 200 },

  /** Where the digger starts, in cells. */
  home: { x: 7, y: 9 },
  /** Where monsters and the cherry appear on a map as it is written, in cells. */
  lair: { x: 14, y: 0 },
  /** How many emeralds a board may move from its design, and by how many cells things may move. */
  variation: { emeralds: 5, emeraldReach: 2, bagReach: 1 },

  /** The length of each phase in which play stands still. */
  pause: { ready: seconds(1.5), dying: seconds(4), cleared: seconds(2) },
  /** How far into the dying pause the wreck blows up. */
  wreck: seconds(0.9),

  /** Divides `CELL`, as the speeds of bags do, so that these land exactly on grid lines. */
  diggerSpeed: CELL / 20,
  fallSpeed: CELL / 10,
  fireballSpeed: CELL / 10,
  /** How far in front of the digger's middle a fireball starts. */
  muzzle: (CELL * 2) / 5,
  hobbinSpeedShare: 0.75,
  /** How far past a grid line a turn is still taken there. */
  lateTurn: CELL / 5,

  /** How much of an edge must be dug to open it: into solid dirt, and between two tunnels. */
  openIntoDirt: (CELL * 3) / 4,
  openThroughWall: CELL / 4,
  /** Bodies nearer than this touch. No more than `CELL - openThroughWall`, so walls protect. */
  touch: (CELL * 3) / 4,
  /** How near a fireball must come to hit, and a mouth to take something. */
  grab: (CELL * 3) / 5,

  streakLength: 8,
  streakGap: 36,
  rowsToBreakBag: 2,

  firstSpawn: seconds(0.25),
  /** A monster that is due waits about this much longer; the time between spawns allows for it. */
  spawnDither: 15,
  arrival: seconds(0.4),
  /** A monster on the heels of another stands still on one tick in this many. */
  tailingRest: 4,
  lostToMorph: seconds(6),
  /** How often nobbins check that they still have a route. */
  routeCheck: seconds(0.5),
  /** When the digger has taken nothing for this long, monsters are hobbins until it does. */
  patience: seconds(30),
  morphFlash: seconds(0.75),

  wobble: 72,
  cherry: seconds(12),
  /** For how long picture and sound warn that bonus mode is ending. */
  bonusWarning: seconds(2.5),

  /** For two diggers: the time wrecked and then protected, and how many more monsters come. */
  team: { down: seconds(3), shield: seconds(3), monsters: 1.7, monstersAtOnce: 2, spawnTime: 0.55 },

  relaxed: { monsterSpeed: 2 / 3, duration: 1.5 },

  /** Levels between two columns are interpolated; those past the last stay there. */
  byLevel: {
    level: [1, 5, 9, 10],
    monsters: [6, 10, 14, 15],
    monstersAtOnce: [3, 4, 5, 5],
    nobbinSpeedShare: [0.6, 0.8, 1, 1.05],
    spawnSeconds: [3.4, 2.8, 2.2, 2],
    rechargeSeconds: [5, 6, 7, 7.2],
    goldSeconds: [11, 8, 5, 4],
    bonusSeconds: [18, 12, 7, 6],
    hobbinSeconds: [4, 7, 9, 9],
    jostlesToMorph: [40, 10, 5, 5],
    blunderPercent: [20, 4, 0, 0],
  },
} as const;

/** The numbers that depend on level and pace, all whole. */
export interface Difficulty {
  readonly monsters: number;
  readonly monstersAtOnce: number;
  readonly nobbinSpeed: number;
  readonly hobbinSpeed: number;
  readonly spawnTicks: number;
  readonly rechargeTicks: number;
  readonly wobbleTicks: number;
  readonly goldTicks: number;
  readonly cherryTicks: number;
  readonly bonusTicks: number;
  readonly hobbinTicks: number;
  readonly jostlesToMorph: number;
  /** How often a nobbin takes its second choice of way. */
  readonly blunderPercent: number;
}

function atLevel(row: readonly number[], level: number): number {
  const levels = TUNING.byLevel.level;
  const above = levels.findIndex((each) => each > level);
  if (above < 0) return row[row.length - 1];
  const below = above - 1;
  return lerp(row[below], row[above], (level - levels[below]) / (levels[above] - levels[below]));
}

export function difficultyOf(level: number, pace: Pace, players = 1): Difficulty {
  const { byLevel, relaxed } = TUNING;
  const crowd = players > 1 ? TUNING.team : { monsters: 1, monstersAtOnce: 0, spawnTime: 1 };
  const at = (row: readonly number[]): number => atLevel(row, level);
  const stretch = pace === 'relaxed' ? relaxed.duration : 1;
  const slowing = pace === 'relaxed' ? relaxed.monsterSpeed : 1;
  const nobbinSpeed = TUNING.diggerSpeed * at(byLevel.nobbinSpeedShare) * slowing;
  return {
    monsters: Math.round(at(byLevel.monsters) * crowd.monsters),
    monstersAtOnce: Math.round(at(byLevel.monstersAtOnce)) + crowd.monstersAtOnce,
    nobbinSpeed: Math.round(nobbinSpeed),
    hobbinSpeed: Math.round(nobbinSpeed * TUNING.hobbinSpeedShare),
    spawnTicks: seconds(at(byLevel.spawnSeconds) * crowd.spawnTime),
    rechargeTicks: seconds(at(byLevel.rechargeSeconds)),
    wobbleTicks: Math.round(TUNING.wobble * stretch),
    goldTicks: seconds(at(byLevel.goldSeconds) * stretch),
    cherryTicks: Math.round(TUNING.cherry * stretch),
    bonusTicks: seconds(at(byLevel.bonusSeconds) * stretch),
    hobbinTicks: seconds(at(byLevel.hobbinSeconds)),
    jostlesToMorph: Math.round(at(byLevel.jostlesToMorph)),
    blunderPercent: Math.round(at(byLevel.blunderPercent)),
  };
}
