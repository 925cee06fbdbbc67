/** The looks that medals unlock. None is pink, blue or violet, as the critters are. */
import type { Color } from '../../../../graphics/color.js';
import type { Puppet } from './puppet.js';
import { GOLD, ORANGE, RED, WHITE } from './stamps.js';

export interface Look {
  overalls: Color;
  helmet: Color;
  /** Of the helmet's brim and the boots. */
  trim: Color;
  buildExtras?: (puppet: Puppet) => void;
}

const SIDES = [-1, 1];
const LEAF = '#a6f04a';
const IVORY = '#fff3d6';
const STEEL = '#b9c2cc';
const GINGER = '#f07818';

export const LOOKS: readonly Look[] = [
  { overalls: '#22c7a9', helmet: GOLD, trim: ORANGE },
  {
    overalls: '#ffd84a',
    helmet: '#3fcf56',
    trim: IVORY,
    buildExtras({ lump }): void {
      lump(LEAF, [0, 28, -1], [1.2, 2.5, 1.2]);
      for (const side of SIDES) lump(LEAF, [side * 4, 30 + side / 2, -1 - side * 2], [4, 2, 3]);
    },
  },
  {
    overalls: WHITE,
    helmet: WHITE,
    trim: RED,
    buildExtras({ lump }): void {
      for (const side of SIDES) lump(STEEL, [side * 9.5, 17, -1], [2.2, 3.6, 3.6]);
      lump(WHITE, [-7, 27, -2], [1, 4, 1]);
      lump(RED, [-7, 30.5, -2], 2.2);
    },
  },
  {
    overalls: '#3fae5a',
    helmet: STEEL,
    trim: GOLD,
    buildExtras({ lump }): void {
      lump(GINGER, [0, 9.5, 6], [6, 3.6, 3.5]);
      for (const side of SIDES) {
        lump(IVORY, [side * 10, 24.5, -side], [3.4, 2.4, 2.4]);
        lump(IVORY, [side * 12.5, 27.5, -side], [2, 3.2, 2]);
        lump(IVORY, [side * 12, 31, -side], [1.2, 2.2, 1.2]);
      }
    },
  },
];
