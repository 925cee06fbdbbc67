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
  grid('dmmkkkkw.w.w. dmmkrrk...... .dmkrrrw.w.w. ..dcbbbbbbbc. .....ccccc...'),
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
const RAPTOR_STREAMING_TAIL = grid('gf...... ffahhll. .aamllll ....dmmm');
const RAPTOR_KICK = grid('mmd...y. dmmd..yy .dmllly. ...mmmy.');
const RAPTOR_TRAILING_LEG = grid('.....mmmd ...mlmd.. mllmd.... ymd...... y........');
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

/** A black cinder. Its ring of heat shows it against the darkest rock. */
const cinder = (frame: number): Grid =>
  compose(22, 22, [
    [orb(22, 22, 0, (_x, _y, tone) => (tone > 1 - (frame % 2) ? 'g' : 'f')), 0, 0],
    [orb(18, 18), 2, 2],
    [SCOWL, 4, frame === AIRBORNE ? 5 : 7],
    [SNARLS[frame >> 1], 6, frame === AIRBORNE ? 11 : 13],
  ]);

const raptor = (frame: number): Grid => {
  const isPouncing = frame === AIRBORNE;
  const [right, down] = isPouncing ? [19, 4] : [17, 2 - frame];
  return compose(38, 27, [
    isPouncing ? [RAPTOR_STREAMING_TAIL, 0, 14] : [RAPTOR_TAILS[frame], 3, 12],
    isPouncing ? [RAPTOR_KICK, 20, 20] : [RAPTOR_LEG, 19, 22],
    [RAPTOR_BODY, 7, 12],
    isPouncing ? [RAPTOR_TRAILING_LEG, 7, 21] : [RAPTOR_LEG, 13, 22],
    [RAPTOR_HEAD, right, down],
    [RAPTOR_JAWS[frame], right + 3, down + 9],
  ]);
};

const CAST: Record<EnemyKind, [Palette, (frame: number) => Grid]> = {
  egg: [skin('#c474ff', '#f8dcff', GOLD), egg],
  coily: [skin('#c474ff', '#ff58b0', '#ffe680'), raptor],
  'dark-ball': [{ ...skin('#40344c', '#ff4a28'), h: '#7c7090', g: '#ffb040' }, cinder],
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
