/** What each event looks like, as data. */
import type { Color } from '../../../graphics/color.js';
import type { DiggerEffect, Prize } from '../sim/effects.js';
import { EMERALD, FLAME, GOLD, INK, LAMP, PAINT, SACKING } from './art/colors.js';
import type { Look } from './art/looks.js';
import { MONSTER_COLORS } from './art/monsters.js';
import { chips, CRUMBS, DUST, puffs, SMOKE, sparkle, TRICKLE, type DirtBurst } from './bursts.js';
import { FARTHEST, SIZE } from './layout.js';
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { fillRing } from '../../../graphics/glow.js';

export interface Reaction {
  bursts: DirtBurst[];
  rings?: Ring[];
  /** Pixels below the event's place at which its bursts begin. */
  drop?: number;
  shake?: number;
}

const ripple = (color: Color, to: number, life = 0.4): Ring => ({
  from: 8,
  to,
  width: 3,
  life,
  color,
});
const shockWave = (color: Color, life: number): Ring => ({
  ...ripple(color, FARTHEST, life),
  width: 5,
});

/** A ball of fire, whose hotter and slower layers lie on top. */
const blast = (size: number): DirtBurst[] =>
  FLAME.map((color, heat) => ({
    ...puffs([color], 9 - 2 * heat),
    speed: size * (11 - 3 * heat),
    life: 0.6 - 0.07 * heat,
    size,
  }));

export function emeraldReaction(type: 'emerald' | 'streak', sparkles: readonly Color[]): Reaction {
  if (type === 'emerald') return { bursts: [sparkle(sparkles, 7, 110)] };
  return { bursts: [sparkle(sparkles, 16, 140)], rings: [ripple(sparkles[1], 40)] };
}

export const REACTIONS: Partial<Record<DiggerEffect['type'], Reaction>> = {
  ready: { bursts: [], rings: [{ from: 110, to: 15, width: 4, life: 1.3, color: LAMP }] },
  return: { bursts: [], rings: [{ from: 70, to: 15, width: 3, life: 0.6, color: LAMP }] },
  wobble: { bursts: [TRICKLE], drop: 10 },
  fall: { bursts: [TRICKLE], drop: 10 },
  push: { bursts: [{ ...DUST, count: 3, size: 3 }], drop: 9 },
  land: { bursts: [DUST], drop: 9, shake: 1.5 },
  break: {
    bursts: [DUST, { ...chips(GOLD.slice(2), 14), speed: 190 }, chips(SACKING, 5)],
    drop: 7,
    shake: 2.5,
  },
  gold: { bursts: [sparkle(GOLD.slice(2), 8), chips(GOLD.slice(2), 8)] },
  fire: { bursts: [sparkle(FLAME, 6, 110)] },
  fizzle: { bursts: [puffs(SMOKE, 4), sparkle(FLAME, 6)] },
  recharged: { bursts: [sparkle([LAMP], 6, 110)], rings: [ripple(LAMP, 22)] },
  spawn: { bursts: [sparkle(MONSTER_COLORS.nobbin, 8)] },
  morph: {
    bursts: [puffs(MONSTER_COLORS.hobbin, 8)],
    rings: [ripple(MONSTER_COLORS.hobbin[2], 28)],
  },
  chew: { bursts: [CRUMBS, puffs(SMOKE, 5)] },
  shot: {
    bursts: [...blast(7), sparkle(FLAME, 8, 120)],
    shake: 2,
  },
  crush: { bursts: [DUST, sparkle([INK.w, GOLD[3]], 10, 120)], shake: 3.5 },
  eat: { bursts: [chips(MONSTER_COLORS.frightened, 10), sparkle([INK.w], 6)], shake: 1.5 },
  'cherry-appear': {
    bursts: [sparkle([INK.w, PAINT[3]], 12, 100)],
    rings: [ripple(PAINT[3], 90, 1), ripple(INK.w, 50, 1)],
  },
  cherry: {
    bursts: [sparkle([...PAINT, GOLD[3]], 20, 170)],
    rings: [shockWave(GOLD[2], 1.2), shockWave(LAMP, 1.6)],
    shake: 3,
  },
  'bonus-end': { bursts: [{ ...puffs(SMOKE, 8), speed: 90 }] },
  'extra-life': {
    bursts: [sparkle([INK.w, PAINT[2], GOLD[3]], 24, 170)],
    rings: [ripple(PAINT[3], 60, 0.7)],
  },
  killed: { bursts: [sparkle([INK.w, FLAME[2]], 8, 200)], shake: 4 },
};

/** The colour in which points pop up, if it is not the emeralds'. */
export const POINTS: Partial<Record<Prize['type'], Color>> = {
  gold: GOLD[2],
  shot: INK.w,
  crush: INK.w,
  eat: LAMP,
  cherry: PAINT[3],
};

export const blowUp = ({ paint, metal }: Look): Reaction => ({
  bursts: [
    { ...puffs(SMOKE, 7), speed: 50, life: 1.2, size: 7 },
    { ...chips([...paint, ...metal], 20), speed: 230, life: 1.1 },
    ...blast(10),
  ],
  rings: [ripple(FLAME[3], 44)],
  shake: 3,
});

export const CHEER: Reaction = {
  bursts: [
    {
      ...chips([EMERALD[2], GOLD[2], LAMP, MONSTER_COLORS.nobbin[2]], 30),
      speed: 260,
      life: 1.6,
      gravity: 90,
    },
  ],
  rings: [shockWave(EMERALD[3], 1.4)],
};

export const FIREWORKS: Reaction[] = [
  GOLD[3],
  EMERALD[3],
  MONSTER_COLORS.nobbin[2],
  LAMP,
  PAINT[3],
].map((color) => ({
  bursts: [
    { ...sparkle([color], 20, 170), life: 1.4, size: 5, gravity: 50 },
    sparkle([INK.w], 8, 70),
  ],
  rings: [ripple(color, 30, 0.25)],
}));

/** A ring that travels between two radii in `life` seconds, and thins as it goes. */
export interface Ring {
  from: number;
  to: number;
  width: number;
  life: number;
  color: Color;
}

export function drawRing(context: CanvasRenderingContext2D, ring: Ring & Point, age: number): void {
  const left = 1 - age / ring.life;
  const radius = lerp(ring.to, ring.from, left * left);
  context.fillStyle = ring.color;
  const width = 1 + ring.width * left;
  // Added to the picture, so that a monster shows through it. A faint wake lies inside the edge.
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = Math.min(0.7, 2 * left);
  fillRing(context, SIZE, ring, radius, radius + width);
  context.globalAlpha /= 4;
  fillRing(context, SIZE, ring, Math.max(0, radius - 3 * width), radius);
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
}
