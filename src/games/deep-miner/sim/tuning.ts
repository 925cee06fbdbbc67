/** The numbers of Deep Miner's rules, but for the ores' own in tiles.ts. Speeds are in units a tick. */
import { seconds } from '../../../core/time.js';
import type { TileName } from './tiles.js';

export const COLUMNS = 40;
export const ROWS = 200;
/** Units in a tile of one metre. With this many, one tile a second is 60 units a tick. */
export const TILE = 3600;
/** Units in one point of fuel, and of hull. */
export const FUEL = 1800;
export const HULL = 180;

const speed = (tilesASecond: number): number => tilesASecond * 60;
const fuelUse = (perSecond: number): number => Math.round((perSecond * FUEL) / 60);
const wear = (perSecond: number): number => (perSecond * HULL) / 60;

export const TUNING = {
  rules: 2,
  lives: 3,
  wreckPause: seconds(2.5),
  /** Tiles in sight on each side of the rig's own. */
  sight: { columns: 8, rows: 6 },
  /** How many tiles above the ground the rig can fly. */
  sky: 5,

  /** The first and last column of each. The ground from the pad to the station is `wall`. */
  pad: [17, 19],
  station: [21, 23],
  startColumn: 16,

  halfWidth: 0.35 * TILE,
  halfHeight: 0.4 * TILE,
  gravity: 19,
  topFall: speed(16),
  topSide: speed(5),
  topClimb: speed(5),
  /** What each tick adds to a speed, or takes from it. */
  thrust: 40,
  steering: 30,
  groundDrag: 50,
  airDrag: 20,
  /** A corner clipped by no more than this is slipped past, at the gliding speed. */
  clip: TILE / 4,
  glide: speed(4),
  /** With an empty tank, in the top row or above: its speed, and how high it can hop. */
  crawl: speed(2),
  crawlHeight: TILE,

  strikeTicks: 18,
  /** For each tick. */
  fuelUse: { driving: fuelUse(0.8), flying: fuelUse(1.3), drilling: fuelUse(2) },
  homeMargin: 1.2,
  /** How far above the mark the gauge starts to warn: about two seconds of drilling. */
  fuelWarning: 4 * FUEL,
  /** How long a whole hull of any level lasts in a stranded rig. */
  strandedTicks: seconds(3),
  /** A landing up to this speed, that of a fall of 2.2 tiles, does no harm. */
  safeLanding: 550,
  /** Hull points lost by landing at `topFall`. */
  worstDent: 40,
  relaxed: 2 / 3,

  /** An ore's odds grow by this share with each metre into its layer. */
  oreGrowth: 0.003,
  airPockets: 0.08,
  unobtanium: { placed: 6, toRetire: 3 },
} as const;

export interface Layer {
  readonly name: string;
  /** Its first row. */
  readonly top: number;
  /** The share of rubble that is stone. */
  readonly stone: number;
  /** Percent of tiles. */
  readonly ores: Readonly<Partial<Record<TileName, number>>>;
  /** Hull lost each tick, by the level of the heat shield. */
  readonly heat?: readonly number[];
}

/** A layer's stage is its index plus 1. */
export const LAYERS: readonly Layer[] = [
  { name: 'topsoil', top: 0, stone: 0.1, ores: { coal: 6, copper: 10 } },
  {
    name: 'bedrock',
    top: 15,
    stone: 0.35,
    ores: { coal: 2, copper: 3, bauxite: 4, iron: 4, pyrite: 2, silver: 1.5 },
  },
  { name: 'permafrost', top: 35, stone: 0.25, ores: { iron: 3, silver: 3, 'methane-ice': 2 } },
  {
    name: 'fossil',
    top: 55,
    stone: 0.3,
    ores: { iron: 2, silver: 3, amber: 1.5, trilobite: 0.7, emerald: 0.3 },
  },
  {
    name: 'crust',
    top: 80,
    stone: 0.45,
    ores: { iron: 1, silver: 2, cinnabar: 2, gold: 2, uranium: 0.7, emerald: 0.6, ruby: 0.3 },
  },
  {
    name: 'magma',
    top: 110,
    stone: 0.45,
    ores: { obsidian: 4, emerald: 1.2, ruby: 0.8, diamond: 0.2 },
    heat: [8, 2, 0].map(wear),
  },
  {
    name: 'crystal',
    top: 145,
    stone: 0.4,
    ores: { emerald: 2, ruby: 1.5, tanzanite: 1, diamond: 0.5 },
  },
  { name: 'mantle', top: 180, stone: 0.55, ores: { painite: 1.5 }, heat: [16, 6, 1].map(wear) },
];

/** Indexes into `LAYERS`. */
export const PERMAFROST = 2;
export const MAGMA = 5;
export const CRYSTAL = 6;
export const MANTLE = 7;

/** The level that each upgrade starts at, and the price of each step up from there. */
export const UPGRADES = {
  drill: { first: 1, prices: [200, 700, 3000, 9000, 16_000] },
  fuel: { first: 1, prices: [100, 1200, 3000, 6000, 12_000] },
  hull: { first: 1, prices: [250, 700, 1800, 5000, 12_000] },
  cargo: { first: 1, prices: [150, 600, 2000, 7000, 14_000] },
  heatedDrill: { first: 0, prices: [900] },
  heatShield: { first: 0, prices: [4000, 8000] },
} as const;

export type Upgrade = keyof typeof UPGRADES;

/** Each tank opens up about one more layer. */
const TANKS = [30, 38, 52, 70, 90, 110];

/** Points of fuel, points of hull and pieces of ore, at an upgrade's level. */
export const CAPACITY = {
  fuel: (level: number): number => TANKS[level - 1],
  hull: (level: number): number => 40 + 60 * level,
  cargo: (level: number): number => 1 + 4 * level,
};
