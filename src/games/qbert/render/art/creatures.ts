/** Everyone but the hero, facing right. */
import { compose, flipX, grid, type Grid } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, type Palette, type Sprite } from '../../../../graphics/sprite.js';
import type { EnemyKind } from '../../sim/state.js';
import { egg, raptor } from './coily.js';
import { AIRBORNE, bodyPaletteOf, frozen, GOLD, orb, rimmed } from './colors.js';

const SCORPION = grid(`
  ...hhdhl..................
  .hhlldllly................
  .dlm..mmyyy...............
  hldd.....yy...............
  llm.......y...............
  ddd.......................
  hlm.......hhhhlll.....hlly
  llm.....hdhkkllllkk..hlm..
  lddlhhdhldlwwkllkww..llk.y
  .mlldlldldlwkwllwkwm.lllmm
  .mmldlldldllwwllwwmmmdmmd.
  ..dmdmmdmdmllllllmmdd.....
  ....ddddddmmkwkkwkd.......
  ...........dddddd.........
`);
const SAILBACK = grid(`
  .........y..y...........
  ......y.gfagfa.y........
  .....gfagfagfagf........
  ...y.gfagfagfagfa.......
  ...gagfaffaffaffa.......
  ..gfaffaffaffaffa.......
  ..ffaffaffaffafakkll....
  ..faeaaeaaeaaeahlkkkll..
  ...ehhhhllllllllwwkwlhhl
  l.hlllllllllllllwwkwllld
  lllldlldlldllllmllllllll
  mllmmmmmmmmmmmmmmkkwkwkw
  .mmdmmbbbbbbmmmdbbbbbbc.
  ....ddccccccddd.cccc....
`);
const CRAWLING_LEGS = [
  grid('.lm...md..lm... mly..mdy.mly...'),
  grid('lm...md....lm.. .mly..mdy..mly.'),
];
const FROG = grid(`
  .......gf..........
  ......gffa.........
  ....hhl.a..hll.....
  ...hllll.ahllll....
  ...lddddllldddd....
  ..hlwwkwlllwwkwl...
  ..llwwkwlllwwkwlm..
  .hlllwwlllllwwllmk.
  .lrrlllllldldlllkm.
  .llkkllllllllkkkmm.
  .mlllkkkkkkkkkrkmd.
  ..mllbbbbbbbbrrrd..
  hlmmbbbbbbbbbcrrml.
  llmdmlbbbbbbclmdmm.
`);
const FROG_LEGS = [
  grid('mmmdmlcccccclmddmd. lllmllm....llm.mlll'),
  grid('.mmdmlcccccclmdmm.. .lm..l......l..lm.. .lm............lm.. lll............lll.'),
];

const SCOWL = grid(`
  ww..........ww
  wwww......wwww
  wwwwkw..wkwwww
  .wwwkw..wkwww.
  ..www....www..
`);
const SNARLS = [
  grid('.kkkkkkkk. kwwkwwkwwk kfwffwffwk .kkkkkkkk.'),
  grid('.kkkkkkkk. kwwkwwkwwk kawaawaawk kfggggggfk .kwfggfwk. ..kkkkkk..'),
];
const SMILE = grid('.k....k. .k....k. .k....k. r......r ..k..k.. ...kk...');
const WINGS = [grid('ww... wwww. wwwww .wwww ..zzz'), grid('..... ..... ..www wwwww wwwz. .zz..')];

/** A black cinder. Its ring of heat shows it against the darkest rock. */
const cinder = (frame: number): Grid =>
  compose(22, 22, [
    [orb(22, 22, 0, (_x, _y, tone) => (tone > 1 - (frame % 2) ? 'g' : 'f')), 0, 0],
    [orb(18, 18), 2, 2],
    [SCOWL, 4, frame === AIRBORNE ? 5 : 7],
    [SNARLS[frame >> 1], 6, frame === AIRBORNE ? 11 : 13],
  ]);

const CAST: Record<EnemyKind, [Palette, (frame: number) => Grid]> = {
  egg: [bodyPaletteOf('#c474ff', '#f8dcff', GOLD), egg],
  coily: [bodyPaletteOf('#c474ff', '#ff58b0', '#ffe680'), raptor],
  'dark-ball': [{ ...bodyPaletteOf('#40344c', '#ff4a28'), h: '#7c7090', g: '#ffb040' }, cinder],
  'light-ball': [
    { ...bodyPaletteOf('#fff490', GOLD), d: '#f0a838', m: '#ffd450', h: '#ffffff' },
    (frame) =>
      compose(24, 16, [
        [WINGS[frame % 2], 0, 3],
        [flipX(WINGS[frame % 2]), 19, 3],
        [orb(16, 16), 4, 0],
        [SMILE, 8, 5],
      ]),
  ],
  ugg: [
    bodyPaletteOf('#ff8a24', GOLD),
    (frame) =>
      compose(26, 15, [
        [CRAWLING_LEGS[frame % 2], 3, 13],
        [SCORPION, 0, 0],
      ]),
  ],
  wrongway: [
    bodyPaletteOf('#ff8a24', '#ff5a2c'),
    (frame) =>
      compose(24, 16, [
        [SAILBACK, 0, 0],
        [CRAWLING_LEGS[frame % 2], 3, 14],
      ]),
  ],
  slick: [
    bodyPaletteOf('#68dc44', '#ffe860', '#f0ffb8'),
    (frame) =>
      compose(19, frame === AIRBORNE ? 18 : 16, [
        [FROG_LEGS[frame >> 1], 0, 14],
        [FROG, 0, frame % 2],
      ]),
  ],
};

export const creatureSprite = memo(
  (kind: EnemyKind, frame: number, facesRight: boolean, isFrozen: boolean): Sprite => {
    const [palette, artOf] = CAST[kind];
    const art = rimmed(artOf(frame));
    return bake(facesRight ? art : flipX(art), isFrozen ? frozen(palette) : palette);
  },
);
