/** The rig, drawn facing right and built from parts. */
import type { Color } from '../../../../graphics/color.js';
import { CLEAR, compose, flipX, grid, lean, plot, transpose } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import type { Sprite } from '../../../../graphics/sprite.js';
import { inked } from './ink.js';

const BODY = `
  ......455554......
  ....4554444443....
  Ss.454GGGGGGGG3...
  sd.44GGGGGGGGGdSy.
  sd443GGGGGGGGGdsww
  sd433GGGGGGGGGddy.
  s4433GGGGGGGGGd2..
  454333dddddddd32..
  4433333333333332..
  43r33o3o3o333332..
  3222222222222221..
`;

/** Both eyes, for each mood. */
const EYES = {
  ahead: '.ww..ww. wwoowwoo wwoowwoo .ww..ww.',
  up: '.woo.woo wwoowwoo wwwwwwww .ww..ww.',
  down: '.ww..ww. wwwwwwww woowwoow .oo..oo.',
  fierce: 'oo....oo wwoo.oow wwoo.woo .ww..ww.',
  shut: '........ ........ ooo..ooo ........',
  hurt: 'oo....oo ..o..o.. oo....oo ........',
  dead: 'o.o..o.o .o....o. o.o..o.o ........',
};

export type Mood = keyof typeof EYES;

export const rigSprite = memo(
  (color: Color, mood: Mood, roll: number, tilt: number, isLeft: boolean): Sprite => {
    const belt = plot(17, 5, (x, y) => {
      const isRim = y % 4 === 0;
      if (isRim) return x % 16 === 0 ? CLEAR : 'dss'[(x + (y ? roll : 3 - roll)) % 3];
      return x % 16 === 0 ? 's' : 'o';
    });
    const wheel = grid('.S. Sds .s.');
    const art = lean(
      compose(20, 17, [
        [grid(BODY), 2, 1],
        [grid(EYES[mood]), 8, 4],
        [belt, 1, 12],
        ...[3, 8, 13].map((left) => [wheel, left, 13] as const),
      ]),
      tilt,
    );
    return inked(isLeft ? flipX(art) : art, color);
  },
);

/** A fluted cone. Its flutes slide along it as `spin` counts up. */
export const bitSprite = memo(
  (color: Color, length: number, spin: number, isDown: boolean, isLeft: boolean): Sprite => {
    const art = plot(length, 9, (x, y) => {
      if (Math.abs(y - 4) > 4.6 * (1 - x / length)) return CLEAR;
      return (x + (y >> 1) + 4 - spin) % 4 === 0 ? '1' : '455433222'[y];
    });
    return inked(isDown ? transpose(art) : isLeft ? flipX(art) : art, color);
  },
);
