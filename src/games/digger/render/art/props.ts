import { isHorizontal, LEFT, UP, type Direction } from '../../../../core/direction.js';
import {
  CLEAR,
  flipX,
  grid,
  outline,
  plot,
  transpose,
  type Grid,
} from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { noise } from '../../../../graphics/noise.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import { FLAME, INK, STEEL } from './colors.js';

export const FIREBALL_FRAMES = 4;
export const LAIR_FRAMES = 8;

const GRAVESTONE = grid(`
  .....dddddc.....
  ...dddccccccb...
  ..ddccccccccbb..
  ..dccccaaccccb..
  .ddccccaadcccbb.
  .dcccaaaaaaccbb.
  .dcccaaaaaadcbb.
  .dccccdaadddcbb.
  .dcccccaadcccbb.
  .dcccccaadccabb.
  .dccccccddcacbb.
  .dccccccccccabb.
  .dccbbcbbbcccbb.
  .eccccccccccbbb.
  .efcccccbbbbbfa.
  eeffbbbbbbbbeffa
  dddddcccccccbbba
  bbbbbbbbbbbaaaaa
`);

const GHOST = grid(`
  ...yyyy...
  ..y....y..
  ...yyyy...
  ..........
  ...wwww...
  .wwwwwwws.
  wwwwwwwwss
  wwoowwooss
  wwoowwooss
  wwwwwwwwss
  wwwwoowsss
  wwwwwwssss
  ww.wws.sss
  w...s...s.
`);

const HEART = grid(`
  ..3333.....3332..
  .344433...333322.
  34ww4333.33333222
  34w43333333333222
  34433333333333221
  33333333333332221
  .333333333332221.
  ..2333333332221..
  ...23333322221...
  ....233222221....
  .....2222211.....
  ......22211......
  .......211.......
  ........1........
`);

const ARROW = grid('3333333 .22222. ..222.. ...2...');

/** How far the headlamp throws its light. */
export const BEAM = { length: 40, width: 32 };

export const heartSprite = memo((): Sprite =>
  bake(outline(outline(HEART, 'w')), {
    ...INK,
    ...ramp('1234', ['#a8123f', '#e62a4d', '#ff4d5e', '#ffa3a3']),
  }),
);

/** Points down from a bag that is about to fall. */
export const arrowSprite = memo((): Sprite =>
  bake(outline(ARROW), { ...INK, ...ramp('23', FLAME.slice(2)) }),
);

/** A cone of light that widens to the right. It is dark, as it is added to the ground. */
const beam = memo((): Grid =>
  plot(BEAM.length, BEAM.width, (x, y) => {
    const aside = Math.abs(y + 0.5 - BEAM.width / 2);
    const band = Math.floor((7 * Math.sqrt(x * x + aside * aside)) / BEAM.length);
    return aside > 4 + x / 3 ? CLEAR : '4444321...'[band];
  }),
);

export const beamSprite = memo((facing: Direction): Sprite => {
  const art = facing === LEFT || facing === UP ? flipX(beam()) : beam();
  const light = ramp('1234', ['#0e0b04', '#1e1809', '#30270f', '#463916']);
  return bake(isHorizontal(facing) ? art : transpose(art), light);
});

export const gravestoneSprite = memo((): Sprite =>
  bake(outline(GRAVESTONE), { ...INK, ...ramp('abcdef', [...STEEL, '#8fd45c', '#3f9148']) }),
);

export const ghostSprite = memo((): Sprite => bake(GHOST, { ...INK, y: FLAME[2] }));

export const fireballSprite = memo((frame: number): Sprite => {
  const art = plot(12, 12, (x, y) => {
    const heat = 6 - Math.hypot(x - 5.5, y - 5.5) - 1.3 * noise(x, y, frame);
    return heat < 0 ? CLEAR : String(Math.min(4, 1 + Math.floor(heat * 1.1)));
  });
  return bake(art, ramp('1234', FLAME));
});

/** The whirlpool that monsters come out of. */
export const lairSprite = memo((frame: number): Sprite => {
  const art = plot(20, 20, (x, y) => {
    const radius = Math.hypot(x - 9.5, y - 9.5);
    if (radius > 9.8) return CLEAR;
    if (radius > 8.6) return x + y < 19 ? '4' : '3';
    const turns = Math.atan2(y - 9.5, x - 9.5) / Math.PI + radius / 5 + frame / LAIR_FRAMES + 1;
    if (radius < 2) return 'o';
    return turns % 1 < 0.4 ? (radius > 5 ? '3' : '2') : radius > 5 ? '1' : 'o';
  });
  return bake(outline(art), {
    ...INK,
    ...ramp('1234', ['#3a1669', '#7a33bd', '#b35ce8', '#eab3ff']),
  });
});
