/** The pictures of JustDig's medals and looks. */
import type { MedalsUi } from '../../../shell/contract/game-module.js';
import { badge } from '../../../shell/ui/icons/pixels.js';

/** Any other letter is the outline's colour. */
const INKS = {
  ...{ w: '#fff', s: '#c9d0e6', t: '#8c95b8', k: '#5d6490' },
  ...{ l: '#fff3a0', y: '#ffc933', u: '#d8861a', f: '#ff8a2b', r: '#f5384f' },
  ...{ a: '#ffc2cd', p: '#ff6f9c', q: '#c23c5a', b: '#55b0ff', v: '#b07cf7' },
  ...{ h: '#c4fff0', g: '#1ff0c0', d: '#12a394', n: '#3fcf56', c: '#ffd2a6' },
};

const ICONS: Record<string, string> = {
  'first-pop': `
    .....p..... .p..ppp..p. ..ppplppp.. ..pllwllp.. .pplwwwlpp. pplwwwwwlpq
    .pplwwwlqq. ..pllwllq.. ..ppqlqqq.. .p..qqq..q. .....q.....`,
  'first-wave': `
    .l......... .wrrrr..... .wrrrrrrrq. .wrrwwrrrq. .wrrwwrrq.. .wqqrrrrrq.
    .w..qqqqqq. .s......... .s......... nnnnnnn.... uuuuuuuuu..`,
  'gem-hunter': `
    .....h...w. ....hwg.www ...hwhgg.w. ..hhhhggd.. .hhhhhggdd. .gggggdddd.
    ..ggggddd.. ...gggdd... .w..ggd.... .....d..... ...........`,
  'rock-drop': `
    .s...s...s. .s...s...s. ...ssstt... ..swssstt.. .swsssttkk. .ssstsstkk.
    .sttttkkkk. ..tkkkkkk.. ........... .ppppppppq. ppwopppowpq`,
  'quick-draw': `
    .....llly.. ....llly... ...llyy.... ..llyy..... .llyyyyyyu. .yyyyyyyu..
    .....yyu... ....yyu.... ...yyu..... ...yu...... ..yu.......`,
  'full-set': `
    ....ppp.... ...apppp... ...wopow... ...pwwwq... ....qqq.... .bbb...vvv.
    hbbbb.avvvv wobow.wovow bfffb.vvavv .bfb...vvv. .y.y...c.c.`,
  'gem-chain': `
    ........h.. .......hwb. ......hhbbb ....l..bbb. ...lwy..b.. ..llyyu....
    ...yyu..... ..h.u...... .hwg....... hhggd...... .ggd.......`,
  sidestep: `
    .....ffff.. .....wwws.. www..lffu.. .....lffu.. .ww..lffu.. .....lfffff
    www..lffffu .....fffffu .....uuuuuu .....ss.sss ...........`,
  pinned: `
    ...sssst... ..swssttk.. ..sstttkk.. ...tkkkk... .l.......l. ..ppppppp..
    .paappppppq pawwpppwwpq ppwopppowqq .ppppopppq. ..qqqqqqq..`,
  'two-in-one': `
    ...sssst... ..swssstt.. .swssstttk. .sssttttkk. ..tttkkkk.. ...........
    .ppp...bbb. apppq.hbbbb wopow.wobow pwwwq.bfffb .y.y...y.y.`,
  'rocks-only': `
    ....sst.... ...swstk... ....tkk.... ..sssstt... .swsssttk.. ..tttkkk...
    ..ssssstt.. .swssssttk. swssstsstkk nstttttkkkn nnnkkkkknnn`,
  rockslide: `
    .sst....... swstk...... .tkk..sst.. .....swstk. n.....tkk.. un.........
    uun....sst. fuun..swstk uufun.sttkk uuuuun.kkk. ufuuuun....`,
  untouched: `
    llllllyyyyu ldddddddddu ldrrdddrqdu lrwrrdrrrqu lrrrrrrrrqu ldrrrrrrqdu
    yddrrrrqddu .yddrrqddu. ..yddqddu.. ...ydddu... ....yuu....`,
  'grand-tour': `
    .....w..... w...lly...w l...lyy...u ll.llyyy.yu lllllyyyyyu llyyyyyyyyu
    lngyypyybbu lnnyyqyybbu lyyyyyyyyuu uuuuuuuuuuu .rrrrrrrrq.`,
};

/** The helmet is `1`, its brim and the boots `2`, and the overalls `3`. */
const HEAD = '..111w111.. .222222222. ..cocccoc.. ..accccca..';
const BODY = '.w3333333w. ...22.22...';

const LOOKS: readonly [art: string, helmet: string, trim: string, overalls: string][] = [
  [`........... ...11111... ${HEAD} ...ccqcc... ${BODY}`, INKS.y, INKS.f, '#22c7a9'],
  [`...ll.ll... .....l..... ...11111... ${HEAD} ...ccqcc... ${BODY}`, INKS.n, '#fff3d6', INKS.y],
  [`...r....... ...w....... ...11111... ${HEAD} ...ccqcc... ${BODY}`, INKS.w, INKS.r, INKS.w],
  [`w.........w ww.11111.ww .w1111111w. ${HEAD} ..fffqfff.. ${BODY}`, INKS.s, INKS.y, INKS.n],
];

export const MEDALS_UI: MedalsUi = {
  icon: (id) => badge(ICONS[id], INKS),
  lookIcon(look) {
    const [art, helmet, trim, overalls] = LOOKS[look];
    return badge(art, { ...INKS, 1: helmet, 2: trim, 3: overalls });
  },
  hasPractice: true,
};
