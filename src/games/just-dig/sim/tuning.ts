/** Every number of JustDig's rules. Times are in ticks. */
import type { Pace } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { seconds } from '../../../core/time.js';

export const COLUMNS = 13;
export const ROWS = 15;
/** Units in a cell. Both of the digger's speeds divide it. */
export const CELL = 60;

export const KINDS = ['nib', 'puffin', 'mottle'] as const;
export type Kind = (typeof KINDS)[number];

export const BIOMES = ['garden-crumbs', 'soda-caves', 'mooncake-depths'] as const;
export type Biome = (typeof BIOMES)[number];

export const TUNING = {
  rules: 2,
  lives: 3,
  points: { pop: 100, firstCrushed: 200, furtherCrushed: 100, gem: 50, wave: 250 },
  /** The length of each phase in which play stands still. */
  pause: { ready: seconds(1), hurt: seconds(1.25), cleared: seconds(1.5) },
  protection: 120,
  wavesInBiome: 3,

  start: { x: 6, y: 1 },
  /** Units a tick. */
  walkSpeed: CELL / 10,
  digSpeed: CELL / 15,
  /** From a standstill, a new direction held no longer than this only turns the digger, unless it is aimed at. */
  tap: 7,
  /** A turn pressed up to this many units past a cell's centre is still taken there. */
  lateTurn: CELL / 5,

  hoseRange: 2,
  /** A hose that finds nothing stays out this long, and a held button throws it again after the other. */
  hoseOut: 12,
  hoseRepeat: 30,
  puff: 27,
  puffsToPop: 3,
  leak: 45,

  shake: 72,
  rockFall: 9,
  gemChain: seconds(2.5),

  /** Ticks for a Nib to cross a cell, on wave 1 and from `hardestWave` on, and how many more the others take. */
  hardestWave: 10,
  stride: [24, 15],
  slower: { nib: 0, puffin: 3, mottle: 5 },
  roster: [2, 8],
  firstWave: { nib: 1, puffin: 3, mottle: 4 },
  rocks: [2, 4],
  gems: [3, 6],

  attacks: {
    nib: { telegraph: 24, attack: 8, recover: 30, cooldown: 45 },
    puffin: { telegraph: 54, attack: 24, recover: 42, cooldown: 180 },
    mottle: { telegraph: 60, attack: 38, recover: 45, cooldown: 300 },
  },
  laneLength: 4,
  /** In cells. From afar, a Mottle crosses when the tunnels are at least `detour` longer than the way through. */
  crossing: { farthest: 6, detour: 2 },
  /** A crossing hurts only in these last ticks, as the Mottle breaks through. */
  surfacing: 10,
  attackers: 2,
  specialAttackers: 1,

  pressure: { nib: 1, puffin: 1.5, mottle: 1.5, bothSpecials: 0.5, firstCap: 2, cap: 5 },
  arrival: 90,
  arrivalDistance: 5,
  rescue: seconds(30),
  /** The relaxed pace stretches warnings, attacks and a critter's stride by this. */
  relaxed: 1.5,
} as const;

/** Between the value for wave 1 and that for the hardest. */
export function atWave([first, hardest]: readonly number[], wave: number): number {
  return Math.round(
    lerp(first, hardest, (Math.min(wave, TUNING.hardestWave) - 1) / (TUNING.hardestWave - 1)),
  );
}

export function atPace(ticks: number, pace: Pace): number {
  return pace === 'relaxed' ? Math.round(ticks * TUNING.relaxed) : ticks;
}

export function attackTicks(
  kind: Kind,
  part: keyof (typeof TUNING.attacks)[Kind],
  pace: Pace,
): number {
  return atPace(TUNING.attacks[kind][part], pace);
}

/** An index into `BIOMES`. */
export function biomeOf(wave: number): number {
  return Math.floor((wave - 1) / TUNING.wavesInBiome) % BIOMES.length;
}
