import type { Direction } from '../../../../core/direction.js';
import { outline } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import type { MonsterKind } from '../../sim/state.js';
import { hobbin } from './hobbin.js';
import { INK } from './colors.js';
import { nobbin } from './nobbin.js';
import type { Face } from './walk-cycle.js';

export const MONSTER_COLORS = {
  nobbin: ['#a038bd', '#e85ce0', '#ff9cec', '#ffdff8'],
  hobbin: ['#7d7a12', '#c2c41a', '#f0f53a', '#ffffb8'],
  frightened: ['#2f55e0', '#38a1ff', '#66e0ff', '#dcfbff'],
  pale: ['#8f96c9', '#c9d0f0', '#f2f5ff', '#ffffff'],
};
export type MonsterColor = keyof typeof MONSTER_COLORS;

export const monsterSprite = memo(
  (kind: MonsterKind, hide: MonsterColor, face: Face, facing: Direction, frame: number): Sprite =>
    bake(outline((kind === 'nobbin' ? nobbin : hobbin)(face, facing, frame)), {
      ...INK,
      ...ramp('1234', MONSTER_COLORS[hide]),
      ...ramp('himt', ['#fff4d6', '#d0a98a', '#6b0f33', '#ff4d5e']),
    }),
);
