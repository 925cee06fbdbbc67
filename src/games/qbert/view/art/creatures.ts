/** Everyone but the hero, facing right. Frames 0 and 1 are idle, and the last is in the air. */
import { compose, flipX, grid, outline, type Grid } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, type Palette, type Sprite } from '../../../../graphics/sprite.js';
import type { EnemyKind } from '../../sim/state.js';
import { frozen, GOLD, orb, skin } from './ink.js';

export const AIRBORNE = 2;

const RAPTOR_HEAD = grid(`
  f..ff............
  ffafgf...........
  .fahhhhll........
  aahlkklllllll....
  .allbkkkllhhhhll.
  ..llbbkblllllldll
  ..mllbkbllllllllm
  ..mmllllmmmmmmmmd
  ..dmmmkkwkwkwkwk.
`);
const RAPTOR_JAWS = [
  grid('dmmmkwkwkwkm. .ddcbbbbbbc..'),
  grid('dmmkkkk...... dmmkrrrw.w.w. .ddcbbbbbbbc. ....cccccc...'),
];
const RAPTOR_BODY = grid(`
  ..............mllbb.....
  ..............mllbb.....
  .......f.f.f.mllmbb.....
  ......hhlhhlllllbbc.....
  llhhlldlldlldllmbbcmll..
  mlldlldlldllllmdllllmmy.
  .dmmmmmmhhllmmmbddd.y.y.
  ...dddmlllllmdbbc.......
  ......dmlllmdccc........
  .......dmmmd............
`);
const RAPTOR_TAILS = [grid('f... gf.. fal. .lll .mll ..mm'), grid('.... .... .... fg.. afll .amm')];
const RAPTOR_LEG = grid('.mmd.. mmd... md.y.. .mm.y. .mllmy');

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

const LAVA_FACE = grid(`
  ...........fg.......
  ..........fgf.......
  ..........gf........
  .........fgff....f..
  .........f..ff..fgf.
  ....kk.........kkf..
  ff..wkkk.....kkkw...
  fgf.wwwkk...kkwww...
  .fg.wwwkw...wkwww...
  ..f..wwww...wwww....
  ....................
  ......kkkkkkkkk.....
  .....kkwkwkwkwkk....
  ...ffkkaffffffkk....
  ..fgf...............
  ...g.....f..........
  ........fgf.........
  .........gf.........
`);
const SMILE = grid('.k....k. .k....k. .k....k. r......r ..k..k.. ...kk...');
const WINGS = [grid('ww... wwww. wwwww .wwww ..zzz'), grid('..... ..... ..www wwwww wwwz. .zz..')];
const PEEK = grid(`
  k...k.....k...k
  .kkkkkkkkkkkkk.
  ..kbbkkkkkbbk..
  ..kbbkbkbkbbk..
  ..kbbkbkbkbbk..
  ...kbbbkbbbk...
  ....kkk.kkk....
`);
const EGG_SPOTS = [
  [6, 3],
  [12, 6],
  [2, 8],
  [5, 16],
  [12, 15],
];

const egg = (frame: number): Grid => {
  const shell = orb(17, 20, 0.2, (x, y, tone) => {
    const isSpot = EGG_SPOTS.some(([left, top]) => Math.hypot(x - left, y - top) < 2.1);
    return isSpot && 'eaff'[tone];
  });
  return compose(17, 20, [
    [shell, 0, 0],
    [frame === 1 ? PEEK.slice(0, 2) : PEEK, 1, 8],
  ]);
};

const boulder = (frame: number): Grid =>
  compose(20, 19, [
    [orb(20, 19, 0.06, (x, y, tone) => !tone && (x + y > 26 + (frame % 2) ? 'f' : 'a')), 0, 0],
    [LAVA_FACE, 0, 0],
  ]);

const CAST: Record<EnemyKind, [Palette, (frame: number) => Grid]> = {
  egg: [skin('#b868ff', '#f8dcff', GOLD), egg],
  coily: [
    skin('#b05cff', '#ff58b0', '#ffe680'),
    (frame) =>
      compose(32, 27, [
        [RAPTOR_TAILS[frame && 1], 0, 12],
        [RAPTOR_LEG, frame === AIRBORNE ? 19 : 16, frame === AIRBORNE ? 20 : 22],
        [RAPTOR_BODY, 4, 12],
        [RAPTOR_LEG, frame === AIRBORNE ? 8 : 10, 22],
        [RAPTOR_HEAD, 14, frame === 1 ? 1 : 2],
        [RAPTOR_JAWS[frame && 1], 17, frame === 1 ? 10 : 11],
      ]),
  ],
  'dark-ball': [{ ...skin('#74485c', '#ff4a28'), h: '#a87880', g: GOLD }, boulder],
  'light-ball': [
    { ...skin('#fff490', GOLD), d: '#f0a838', m: '#ffd450', h: '#ffffff' },
    (frame) =>
      compose(24, 16, [
        [WINGS[frame % 2], 0, 3],
        [flipX(WINGS[frame % 2]), 19, 3],
        [orb(16, 16), 4, 0],
        [SMILE, 8, 5],
      ]),
  ],
  ugg: [
    skin('#ff8a24', GOLD),
    (frame) =>
      compose(26, 15, [
        [CRAWLING_LEGS[frame % 2], 3, 13],
        [SCORPION, 0, 0],
      ]),
  ],
  wrongway: [
    skin('#ff8a24', '#ff5a2c'),
    (frame) =>
      compose(24, 16, [
        [SAILBACK, 0, 0],
        [CRAWLING_LEGS[frame % 2], 3, 14],
      ]),
  ],
  slick: [
    skin('#68dc44', '#ffe860', '#f0ffb8'),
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
    const art = outline(artOf(frame));
    return bake(facesRight ? art : flipX(art), isFrozen ? frozen(palette) : palette);
  },
);
