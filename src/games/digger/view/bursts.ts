/** What each event looks like, as data. */
import type { Color } from '../../../graphics/color.js';
import type { Burst } from '../../../graphics/particles.js';
import type { DiggerEffect } from '../sim/effects.js';
import { EMERALD, FLAME, GOLD, INK, PAINT, SACKING, STEEL } from './art/ink.js';
import { SKINS } from './art/monsters.js';

/** A burst without colours is made of the dirt of the level. */
export type DirtBurst = Omit<Burst, 'colors'> & Partial<Pick<Burst, 'colors'>>;

export interface Reaction {
  bursts: DirtBurst[];
  /** Pixels below the event's place at which its bursts begin. */
  drop?: number;
  shake?: number;
  /** The colour in which its points pop up. */
  points?: Color;
}

const UPWARD = -Math.PI / 2;
const SMOKE = ['#8d86a3', '#b9b2c7', '#655d7d'];
const LAMP = '#8ffcff';

const sparkle = (colors: readonly Color[], count: number, speed = 70): Burst => ({
  colors,
  count,
  speed,
  life: 0.6,
  size: 3,
  shape: 'star',
});
const chips = (colors: readonly Color[], count: number): Burst => ({
  colors,
  count,
  speed: 130,
  life: 0.8,
  size: 3,
  gravity: 260,
  angle: UPWARD,
  spread: 3,
});
const puffs = (colors: readonly Color[], count: number): Burst => ({
  colors,
  count,
  speed: 55,
  life: 0.5,
  size: 5,
  shape: 'puff',
  gravity: -50,
});

const DUST: DirtBurst = {
  count: 8,
  speed: 95,
  life: 0.5,
  size: 4,
  shape: 'puff',
  angle: UPWARD,
  spread: 3.6,
};
const TRICKLE: DirtBurst = { count: 6, speed: 25, life: 0.7, size: 2, gravity: 140 };

export const CRUMBS: DirtBurst = { count: 3, speed: 80, life: 0.45, size: 2.4, gravity: 200 };
export const EXHAUST: Burst = { ...puffs(SMOKE, 1), speed: 10, size: 2.6 };
export const EMBERS: Burst = { ...puffs(FLAME, 1), speed: 18, life: 0.3, size: 4 };
export const BLOW_UP: Reaction = {
  bursts: [
    { ...puffs(SMOKE, 9), speed: 90, life: 1, size: 7 },
    { ...puffs(FLAME, 12), speed: 120, size: 7 },
    { ...chips([...PAINT, ...STEEL], 20), speed: 230, life: 1.1 },
  ],
  shake: 3,
};

export const REACTIONS: Partial<Record<DiggerEffect, Reaction>> = {
  ready: { bursts: [sparkle([LAMP, INK.w], 12, 120)] },
  emerald: { bursts: [sparkle(EMERALD.slice(2), 7, 110)] },
  streak: { bursts: [sparkle(EMERALD.slice(2), 16, 140)], points: EMERALD[3] },
  wobble: { bursts: [TRICKLE], drop: 10 },
  fall: { bursts: [TRICKLE], drop: 10 },
  push: { bursts: [{ ...DUST, count: 3, size: 3 }], drop: 9 },
  land: { bursts: [DUST], drop: 9, shake: 1.5 },
  break: {
    bursts: [DUST, { ...chips(GOLD.slice(2), 14), speed: 190 }, chips(SACKING, 5)],
    drop: 7,
    shake: 2.5,
  },
  gold: { bursts: [sparkle(GOLD.slice(2), 8), chips(GOLD.slice(2), 8)], points: GOLD[2] },
  fire: { bursts: [sparkle(FLAME, 6, 110)] },
  fizzle: { bursts: [puffs(SMOKE, 4), sparkle(FLAME, 6)] },
  recharged: { bursts: [sparkle([LAMP], 10, 110)] },
  spawn: { bursts: [sparkle(SKINS.nobbin, 8)] },
  morph: { bursts: [puffs(SKINS.hobbin, 8)] },
  chew: { bursts: [CRUMBS, puffs(SMOKE, 5)] },
  shot: {
    bursts: [{ ...puffs(FLAME, 10), speed: 95 }, sparkle(FLAME, 8, 120)],
    shake: 2,
    points: INK.w,
  },
  crush: { bursts: [DUST, sparkle([INK.w, GOLD[3]], 10, 120)], shake: 3.5, points: INK.w },
  eat: { bursts: [chips(SKINS.frightened, 10), sparkle([INK.w], 6)], shake: 1.5, points: LAMP },
  'cherry-appear': { bursts: [sparkle([INK.w, PAINT[3]], 12, 100)] },
  cherry: { bursts: [sparkle([...PAINT, GOLD[3]], 20, 170)], points: PAINT[3] },
  'bonus-end': { bursts: [{ ...puffs(SMOKE, 8), speed: 90 }] },
  'extra-life': { bursts: [sparkle([INK.w, PAINT[2], GOLD[3]], 24, 170)] },
  killed: { bursts: [sparkle([INK.w, FLAME[2]], 12, 130)], shake: 4 },
};

export const CHEER: Reaction = {
  bursts: [
    {
      ...chips([EMERALD[2], GOLD[2], LAMP, SKINS.nobbin[2]], 40),
      speed: 260,
      life: 1.6,
      gravity: 90,
    },
  ],
};
