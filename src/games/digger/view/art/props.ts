import { CLEAR, grid, outline, plot } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { noise } from '../../../../graphics/noise.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import { FLAME, INK, STEEL } from './ink.js';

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
    ...ramp('1234', ['#2c1252', '#54208c', '#8438c4', '#b873f0']),
  });
});
