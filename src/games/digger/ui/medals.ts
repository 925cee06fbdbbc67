/** The pictures of Digger's medals and looks. */
import type { MedalsUi } from '../../../shell/contract/game-module.js';
import { badge } from '../../../shell/ui/icons/pixels.js';

/** Any other letter is the outline's colour. */
const INKS = {
  ...{ w: '#fff', s: '#bccaea', t: '#7f8bb8' },
  ...{ l: '#fff3a0', y: '#ffc52e', u: '#d8861a' },
  ...{ f: '#ff9350', r: '#f7523a', e: '#b02640' },
  ...{ h: '#9dffcf', g: '#3df09a', d: '#12b76a' },
  ...{ b: '#f7d492', c: '#c98f4e', p: '#ff8ae8', q: '#c545cf' },
  ...{ n: '#e4e82e', m: '#a3a516', i: '#66e0ff', j: '#38a1ff' },
};

const ICONS: Record<string, string> = {
  'good-shot': `
    ......rrr.. ....rrfffr. ..rrffyyyfr ...rfyylwyr .rrffyllwyr ..rfyyllyfr
    .rffyyyyfr. .rfyffffr.. rffrrfrr... rrr..r..... r..........`,
  'gold-rush': `
    .w......... www.llly... .w.lyyyyu.. ...uyyyuu.. ....uuuu..w .llly.llly.
    lyyyyulyyyu uyyyuuuyyuu luuuuyluuuy uyyyuuuyyuu .uuuu.uuuu.`,
  'first-level': `
    ........... ..hhhhggd.. .hwwhgggdd. hhwhggggddd hhhhggggddd ggggddddddd
    .gghgggddd. ..gghgddd.. ...gggdd... ....ggd.... .....d.....`,
  'full-row': `
    hhg.hhg.hhg hgd.hgd.hgd .d...d...d. .....l..... hhg.lwy.hhg hgd.yyu.hgd
    .d...u...d. ........... hhg.hhg.hhg hgd.hgd.hgd .d...d...d.`,
  'bag-drop': `
    s..bb.bc..s s...rre...s ...bbbbc... ..bbbybbc.. .bbbylybcc. .bbbbybbcc.
    ..ccccccc.. ........... .ppppppppq. ppwopppowpq qqqqqqqqqqq`,
  'hobbin-hunter': `
    ..nnnnn.... .nlnwwon... nlnnwwonnnm nnnnnnnnnnm nnnnew.w.w. nnnee......
    nnnee...fyf nnnew.w.ylr mnnnnnnm.r. .mmmmmm.... .mm..mm....`,
  'hold-fire': `
    ...rrrrr... ..r.....r.. .rr..y...r. r.rr.yy...r r..rrlyy..r r..yrrly..r
    r..ylrry..e r..ylwrr..e .r..yy.ree. ..r.....e.. ...reeee...`,
  feast: `
    ......dggh. .....dd.ggg ....d.d.... ...d...d... ..d....d... .rrr...d...
    rwrre.rrr.. rrrrerwrre. rrreerrrre. .eee.rrree. ......eee..`,
  lure: `
    .......ws.. ......w..s. .......ws.. .......ws.. .hhgg..ws.. hwgggd.ws..
    .ggdd..ws.. ..gd...ws.. ..ws...ws.. ..wws.wss.. ...ssss....`,
  shove: `
    ......bb.bc ..i....rre. ..ii..bbbbc iiiii.bbybc jjjjj.bylyc ..jj..bbycc
    ..j....ccc. ........... gggggd.s.s. cuccuc.s.s. ccucc....s.`,
  'two-in-one': `
    ...bb.bc... ....rre.... ...bbbbc... ..bbbybbc.. ..bbylybc.. ...ccccc...
    ........... ppppq.nnnnm wopow.wonow ppppq.nnnnm q.q.q.m.m.m`,
  landslide: `
    b.c........ .r......... bbbc.b.c... bybc..r.... .cc..bbbc.. t....bybc..
    st....cc... sst.....b.c ssstt....r. sstsst..byc ssssstt.ccc`,
  untouched: `
    wwwwwssssst wjjjjjjjjjt wjrrjjjrejt wrwrrjrrret wrrrrrrrret wjrrrrrrejt
    sjjrrrrejjt .sjjrrejjt. ..sjjejjt.. ...sjjjt... ....stt....`,
  'master-digger': `
    ..llllyyu.. lllwlyyyuuu l.lwlhgyu.u l.llygdyu.u .lllyyyyuu. ...lyyyu...
    ....yyu.... .....y..... ....lyu.... ..llyyyuu.. ..eeeeeee..`,
};

/** The hull is in `1` (shadow) to `3` (highlight), and the drill in `s` and `t`. */
const MACHINE = `
  32222222u... 3ww2ww21us.. 2wo2wo21usst 22222221ust. 11i1i111u... tststststt..`;

const LOOKS: readonly [top: string, inks: Record<string, string>][] = [
  ['............ ...ii....... .333322.....', { 1: '#f7523a', 2: '#ff9350', 3: '#ffd9a6' }],
  ['wrw......... rwrii....... s33rr22.....', { 1: '#0b9c94', 2: '#1fd6b4', 3: '#b0ffe6' }],
  ['22....22.... 2w.ii.w2.... 33o22o22....', { 1: '#e8720c', 2: '#ffa01e', 3: '#ffd98a' }],
  [
    'l..ly..y.... ll.ly.yy.... lygyygyu....',
    { 1: '#b5122e', 2: '#ee2c3c', 3: '#ff9488', s: '#ffe873', t: '#d8861a' },
  ],
];

export const MEDALS_UI: MedalsUi = {
  icon: (id) => badge(ICONS[id], INKS),
  lookIcon: (look) => badge(LOOKS[look][0] + MACHINE, { ...INKS, ...LOOKS[look][1] }),
  hasPractice: true,
};
