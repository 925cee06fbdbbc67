/** The kinds of particle that effects are made of. */
import type { Color } from '../../../graphics/color.js';
import type { Burst } from '../../../graphics/particles.js';
import { FLAME, GOLD, INK } from './art/colors.js';

/** A burst without colours is made of the dirt of the level. */
export type DirtBurst = Omit<Burst, 'colors'> & Partial<Pick<Burst, 'colors'>>;

const UPWARD = -Math.PI / 2;
export const SMOKE = ['#8d86a3', '#b9b2c7', '#655d7d'];

export const sparkle = (colors: readonly Color[], count: number, speed = 70): Burst => ({
  colors,
  count,
  speed,
  life: 0.6,
  size: 3,
  shape: 'star',
});
export const chips = (colors: readonly Color[], count: number): Burst => ({
  colors,
  count,
  speed: 130,
  life: 0.8,
  size: 3,
  gravity: 260,
  angle: UPWARD,
  spread: 3,
});
export const puffs = (colors: readonly Color[], count: number): Burst => ({
  colors,
  count,
  speed: 55,
  life: 0.5,
  size: 5,
  shape: 'puff',
  gravity: -50,
});

export const DUST: DirtBurst = {
  count: 8,
  speed: 95,
  life: 0.5,
  size: 4,
  shape: 'puff',
  angle: UPWARD,
  spread: 3.6,
};
export const TRICKLE: DirtBurst = { count: 6, speed: 25, life: 0.7, size: 2, gravity: 140 };

export const CRUMBS: DirtBurst = { count: 3, speed: 80, life: 0.45, size: 2.4, gravity: 200 };
export const EXHAUST: Burst = { ...puffs(SMOKE, 1), speed: 10, size: 2.6 };
export const EMBERS: Burst = { ...puffs(FLAME, 1), speed: 18, life: 0.3, size: 4 };
export const STARDUST: Burst = sparkle([GOLD[2], GOLD[3], INK.w], 1, 40);
