/** The particles, shake and squash with which the picture answers each effect. */
import type { Burst } from '../../../graphics/particles.js';
import type { MinerEffect } from '../sim/effects.js';
import type { DeathCause } from '../sim/state.js';
import { FIRE, GLASS, GOLD, PAINT, RED, STEEL, WHITE } from './art/colors.js';

/** A burst without colours takes those of the ground. */
export type GroundBurst = Omit<Burst, 'colors'> & Partial<Burst>;

export const CRUMBS: GroundBurst = { count: 6, speed: 90, life: 0.5, size: 3, gravity: 300 };
const SPARKS: GroundBurst = { ...CRUMBS, count: 9, speed: 150, size: 2, colors: [WHITE, GOLD] };
const SCRAP: GroundBurst = { ...SPARKS, size: 4, life: 1, colors: [STEEL, PAINT] };
const STARS: GroundBurst = {
  count: 9,
  speed: 90,
  life: 0.7,
  size: 3,
  shape: 'star',
  colors: [WHITE, GOLD],
};
const DUST: GroundBurst = {
  count: 7,
  speed: 70,
  life: 0.5,
  size: 4,
  shape: 'puff',
  angle: -1.57,
  spread: 3.6,
};
export const STEAM: GroundBurst = {
  ...DUST,
  count: 1,
  speed: 30,
  life: 1.2,
  size: 2,
  gravity: -40,
  colors: ['#e6ecf780'],
};
export const SMOKE: GroundBurst = { ...STEAM, size: 4, colors: ['#5c5670', '#3d3a52'] };
export const EMBER: GroundBurst = {
  ...CRUMBS,
  count: 1,
  speed: 50,
  size: 2,
  gravity: -90,
  colors: [FIRE, GOLD],
};
const BLAST: GroundBurst = {
  ...DUST,
  count: 22,
  speed: 90,
  life: 0.9,
  size: 6,
  gravity: -140,
  colors: [FIRE, GOLD, RED],
};

/** `drop` is how many pixels below the event the sprays begin. */
export const REACTIONS: Record<
  MinerEffect['type'],
  { sprays: GroundBurst[]; shake?: number; squash?: number; drop?: number }
> = {
  strike: { sprays: [CRUMBS] },
  break: { sprays: [{ ...CRUMBS, count: 14, size: 4 }, DUST] },
  collect: { sprays: [{ ...STARS, count: 5 }] },
  discard: { sprays: [] },
  full: { sprays: [STARS], squash: 0.15 },
  locked: { sprays: [SPARKS], shake: 1 },
  land: { sprays: [DUST], squash: 0.15, drop: 9 },
  dent: { sprays: [DUST, SPARKS], shake: 4, squash: 0.45, drop: 9 },
  dry: { sprays: [{ ...SMOKE, count: 6, speed: 50 }], squash: 0.3 },
  dock: { sprays: [{ ...DUST, size: 2, colors: [GLASS] }], drop: 9 },
  refuel: { sprays: [{ ...STARS, colors: [GLASS, WHITE] }] },
  sell: { sprays: [STARS] },
  buy: { sprays: [STARS, SPARKS], squash: -0.3 },
  refuse: { sprays: [SMOKE], squash: 0.25 },
  retire: { sprays: [STARS, DUST], squash: -0.3 },
  wreck: { sprays: [], shake: 5 }, // Its sprays depend on the cause.
  respawn: { sprays: [{ ...STARS, count: 16, colors: [GLASS, WHITE] }, DUST], squash: -0.6 },
};

export const WRECK_BURSTS: Record<DeathCause, GroundBurst[]> = {
  fall: [{ ...DUST, count: 18, speed: 150, size: 6 }, SPARKS, SCRAP],
  heat: [BLAST, SPARKS],
  fuel: [{ ...SMOKE, count: 14, speed: 80, size: 6 }],
};
