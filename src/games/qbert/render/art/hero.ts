/** The hero: a baby triceratops. All its parts face right. */
import { compose, flipX, grid, type Grid, type Part } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, type Palette, type Sprite } from '../../../../graphics/sprite.js';
import { DOWN_LEFT, DOWN_RIGHT, type Heading } from '../../sim/pyramid.js';
import { rimmed } from './colors.js';
import { LOOKS } from './looks.js';

export type HeroPose = 'stand' | 'wag' | 'blink' | 'hop' | 'cheer' | 'panic' | 'dazed';

/** The rows that a hat adds above the hero. */
const HEADROOM = 3;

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

function heroArt(pose: HeroPose, heading: Heading, look: number): Grid {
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
  const body = compose(28, 26, parts);
  const { hat } = LOOKS[look];
  if (!hat) return body;
  return compose(28, 26 + HEADROOM, [
    [body, 0, HEADROOM],
    [grid(hat), isAway ? 9 : 10, nod],
  ]);
}

export const heroSprite = memo((pose: HeroPose, heading: Heading, look: number): Sprite => {
  const art = rimmed(heroArt(pose, heading, look));
  return bake(heading % 2 ? art : flipX(art), LOOKS[look].palette);
});

/** The hero as text and colours, for an icon. */
export function heroPortrait(look: number): [art: string, inks: Palette] {
  return [heroArt('stand', DOWN_RIGHT, look).join(' '), LOOKS[look].palette];
}
