/** The rig, drawn facing right and built from parts, so that each upgrade shows on it. */
import type { Color } from '../../../../graphics/color.js';
import {
  CLEAR,
  compose,
  grid,
  lean,
  plot,
  transpose,
  type Grid,
  type Part,
} from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import type { Palette, Sprite } from '../../../../graphics/sprite.js';
import { inked, inksOf } from './colors.js';
import { headroomOf, LOOKS } from './looks.js';

const WIDTH = 22;
const HEIGHT = 21;

const BODY = `
  ..........45555544....
  ........455444444433..
  .......454GGGGGGGGGg3.
  .......44GGGGGGGGGGg3.
  .......43GGGGGGGGGGgSy
  .......43GGGGGGGGGGgsw
  .......43GGGGGGGGGGgdy
  .......43gGGGGGGGGgg2.
  .455555432gggggggg222.
  4544444444444444444432
  4433333333333333333332
  4333333333333o3o3o3332
  4333333333333333333322
  3333333333333333333222
  .22222222222222222221.
`;

/** Both eyes, for each mood. */
const EYES = {
  ahead: '.ww...ww. wwoo.wwoo wwoo.wwoo .ww...ww.',
  up: '.oo...oo. woow.woow wwww.wwww .ww...ww.',
  down: '.ww...ww. wwww.wwww woow.woow .oo...oo.',
  fierce: 'oo.....oo wwoo.ooww wwoo.wwoo .ww...ww.',
  shut: '......... ......... .ooo..ooo',
  hurt: '.oo....oo ...o..o.. .oo....oo',
  dead: '.o.o..o.o ..o....o. .o.o..o.o',
};

export type Mood = keyof typeof EYES;

export const WHEEL = '.SS. SSss Ssss .ss.';

/** One more for each step of the hull: skirt plates, then a roof, then a beacon. */
const ARMOUR: readonly (readonly [art: string, left: number, top: number])[] = [
  ['SSSSSS sdssds', 16, 13],
  ['SSSSSSo sdssdso', 9, 13],
  ['SSSSSSSSo .sdsssdso', 0, 13],
  ['...SSSSSSSS... .SSsdsssdsssd. Sss.........d.', 7, 0],
  ['frr rrr', 13, 0],
];

/** A red drum that lies along the flank, and grows with its level. */
function tank(level: number): Grid {
  return plot(4 + level, 4, (x, y) => (y === 3 ? '1' : x % 3 === 2 ? 'wSS'[y] : 'frr'[y]));
}

function tracks(roll: number): Grid {
  return plot(WIDTH, 6, (x, y) => {
    const isEnd = x % (WIDTH - 1) === 0;
    if (y % 5) return isEnd ? 'd' : 'o';
    return isEnd ? CLEAR : 'dds'[(x + (y ? roll : 3 - roll)) % 3];
  });
}

/** `hull` and `fuel` are the levels of those upgrades. */
function rigArt(look: number, hull: number, fuel: number, mood: Mood, roll: number): Grid {
  const { roof, nose } = LOOKS[look];
  const body = compose(WIDTH, HEIGHT, [
    [grid(BODY), 0, 0],
    [grid(EYES[mood]), 10, 3],
    [grid(nose), 12, 9],
    [tank(fuel), 1, 9],
    ...ARMOUR.slice(0, hull - 1).map(([art, left, top]): Part => [grid(art), left, top]),
    [tracks(roll), 0, 15],
    ...[2, 9, 16].map((left): Part => [grid(WHEEL), left, 16]),
  ]);
  return compose(WIDTH, HEIGHT + headroomOf(look), [
    [grid(roof), 8, 0],
    [body, 0, headroomOf(look)],
  ]);
}

export const rigSprite = memo(
  (
    paint: Color,
    hull: number,
    fuel: number,
    mood: Mood,
    roll: number,
    tilt: number,
    look: number,
  ): Sprite => inked(lean(rigArt(look, hull, fuel, mood, roll), tilt), paint),
);

/** A new rig as text and colours, for an icon. */
export function rigPortrait(look: number): [art: string, inks: Palette] {
  return [rigArt(look, 1, 1, 'ahead', 0).join(' '), inksOf(LOOKS[look].paint)];
}

/** The bin behind the cab, which grows with its `level`, with ore heaped `heap` pixels over its rim. */
export const hopperSprite = memo((ore: Color, level: number, heap: number): Sprite => {
  const rim = 6 - (level >> 1);
  const ribs = level % 2 ? 3 : 2;
  const art = plot(WIDTH, HEIGHT, (x, y) => {
    if (x > 6 || y > 7) return CLEAR;
    if (y >= rim) return y === rim ? 'S' : x % ribs ? 's' : 'd';
    return rim - y <= heap - Math.abs(x - 3) / 2 ? '5342'[(x + 2 * y) % 4] : CLEAR;
  });
  return inked(art, ore);
});

/** A fluted cone. Its flutes slide along it as `spin` counts up, and a heated one glows at the tip. */
export const bitSprite = memo(
  (color: Color, length: number, isHeated: boolean, spin: number, isDown: boolean): Sprite => {
    const art = plot(length, 11, (x, y) => {
      if (Math.abs(y - 5) > 5.6 * (1 - x / length)) return CLEAR;
      const isFlute = (x + (y >> 1) + 4 - spin) % 4 === 0;
      if (isHeated && x >= length / 2) return isFlute ? 'r' : y < 6 ? 'y' : 'f';
      return isFlute ? '1' : '45554333222'[y];
    });
    return inked(isDown ? transpose(art) : art, color);
  },
);
