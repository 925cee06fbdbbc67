/** The hero: a baby triceratops. All its parts face right. */
import { compose, flipX, grid, type Part } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, type Sprite } from '../../../../graphics/sprite.js';
import { DOWN_LEFT, type Heading } from '../../sim/pyramid.js';
import { bodyPaletteOf, rimmed } from './colors.js';

export type HeroPose = 'stand' | 'wag' | 'blink' | 'hop' | 'cheer' | 'panic' | 'dazed';

const PALETTE = bodyPaletteOf('#38c8e8', '#ff6a5c');

const FACE = grid(`
  .......y...y............
  ......afffffa...y....y..
  ...y.affgggffa.yy...yy..
  ....afggffffeayyz..yyz..
  ...affgfehhhhlyzlllyz...
  .yaafgfehhlllllllllll...
  ..affgehlllllllllllllm..
  ..afffellllllllllllllm..
  .yafffellllllllllllllm.y
  ..aaffemlllllllllllllmyy
  ...aafemlllllllllllllhyz
  ..y.aaemmllllllllhhhllll
  .....eedmrrrlllllllllldl
  .......dmmmmkmmmmmmmmmmm
  ........ddbbbkkkkkkkkdd.
  ..........ccbbbbbbbcc...
`);
const NAPE = grid(`
  ..........y.......y.....
  ......y..yy..y...yy....y
  .....affffffa...yyz...yy
  ..y.afggggfffaahlyzl..yz
  ...afggfffffffaallllhhll
  .yafgfffaaaaffaelllllll.
  ..afgffaaeeehhhlllllllll
  ..afffaaeehhllllllllllmm
  .yafffaaehllllllllllmmmk
  ..aaffaaelllllllllllmkkb
  ...aaaaeemlllllmmrrkkbc.
  ..y.eeeedmmmmmmmmmbbcc..
  .......dmmmmmdddddcc....
  .......mllllmmmd........
  ......hllgflmmmd........
  ......hlfallmmmdb.......
`);
const FRONT = grid(`
  .......dddddddd..
  .....fmllmbbbbbm.
  ...f.mllllbbbbbbm
  ..faallllmbbbbbcm
  llllllmmmmbbbbbc.
  mmmmmmmmmmmbbbcc.
  ..ddddmmmmdcccd..
`);
const BACK = grid(`
  ......llgflmmmd..
  .....hllfalmmmmb.
  ....hlgflllmmmmbc
  ...hllfallmmmmdbc
  lgflllllmmmmmmdc.
  mfammmmmmmmmmdd..
  .dddddddmmmddd...
`);
const TAILS = [grid('h... ll.. lll. mlll .mml ..dm'), grid('.... .... .... hhll mlll .ddm')];
const FOOT = grid('mlm.. mllm. dyzyz');
const TRAILING_FOOT = grid('..mlm .mlm. mlm.. yzy..');
const ARM = grid('dl. dlh .dy');
const RAISED_ARM = grid('.yy hll llm lm. md.');
const EYES = {
  open: grid('.ww. wwkk wkwk wkkk .wk.'),
  shut: grid('.... .... .... k..k .kk.'),
  happy: grid('.... .kk. k..k k..k'),
  wide: grid('.ww. wwww wwkw wwww .ww.'),
  crossed: grid('.... k..k .kk. .kk. k..k'),
};
const EYES_OF: Partial<Record<HeroPose, keyof typeof EYES>> = {
  blink: 'shut',
  cheer: 'happy',
  panic: 'wide',
  dazed: 'crossed',
};
const OPEN_MOUTH = grid('kkkkkkk .kkrrk. ..krr..');

export const heroSprite = memo((pose: HeroPose, heading: Heading): Sprite => {
  const isLoud = pose === 'cheer' || pose === 'panic' || pose === 'dazed';
  const isAway = heading < DOWN_LEFT && !isLoud;
  const isAirborne = pose === 'hop' || pose === 'panic';
  const nod = pose === 'wag' ? 1 : 0;
  const eye = EYES[EYES_OF[pose] ?? 'open'];
  const parts: Part[] = [
    [TAILS[pose === 'wag' || isAirborne ? 1 : 0], 0, 16],
    [FOOT, isAirborne ? 18 : 15, isAirborne ? 20 : 23],
    [isAway ? BACK : FRONT, 3, 16],
    isAirborne ? [TRAILING_FOOT, 5, 22] : [FOOT, 9, 23],
    [isAway ? NAPE : FACE, 2, nod],
    isAway ? [eye, 17, 4 + nod] : [eye, 12, 6 + nod],
  ];
  if (!isAway) parts.push([eye, 19, 6 + nod], [ARM, 10, 17]);
  if (isLoud || (isAirborne && !isAway)) parts.push([OPEN_MOUTH, 16, 13], [RAISED_ARM, 20, 15]);
  const art = rimmed(compose(28, 26, parts));
  return bake(heading % 2 ? art : flipX(art), PALETTE);
});
