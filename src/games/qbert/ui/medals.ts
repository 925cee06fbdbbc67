import type { MedalsUi } from '../../../shell/contract/game-module.js';
import { badge } from '../../../shell/ui/icons/pixels.js';

const INKS = {
  w: '#fff',
  y: '#ffdc4a',
  Y: '#e08c24',
  r: '#ff5a64',
  R: '#b82c50',
  c: '#38c8e8',
  C: '#2478b0',
  i: '#c8f4ff',
  p: '#c474ff',
  P: '#8848c8',
  g: '#68dc44',
  G: '#30984c',
  s: '#b8907c',
  S: '#7c5858',
};

const ICONS: Record<string, string> = {
  'first-stage': `
    .....y...w. ...ywyyy... .ywwyyyyyy. ywyyyyyyyyy sYyyyyyyyYS sssYyyyYSSS
    sssssYSSSSS sssssSSSSSS .ssssSSSSS. ...ssSSS... .....S.....`,
  'disc-ride': `
    .....w..... ....www.... ...wwwww... .....w..... ........... ...rrwyy...
    .rrrrwyyyc. wwwwwwwwwww Ryyyywcccc. .RYyywccC.. ...YYCCC...`,
  freeze: `
    ....ici.... .ii..w..ii. .iw..w..wi. ...w.w.w... i...www...i cwwwwcwwwwc
    i...www...i ...w.w.w... .iw..w..wi. .ii..w..ii. ....ici....`,
  lure: `
    r.rr....... rrpppp..... .ppyoppppp. rppyyppppop .pppppppppP .PpowowowoP
    .Ppo....... .Pporw.w.w. .PPpyyyyyy. .PPpy...... .PPpy......`,
  'extra-life': `
    ........... .rrr...rrr. rwwrr.rrrrR rwrrrrrrrrR rrrrrwrrrrR rrrrwwwrrRR
    .rrrrwrrRR. ..rrrrrRR.. ...rrrRR... ....rRR.... .....R.....`,
  slick: `
    .ggg...ggg. gwwwg.gwwwg gwowgggwowg ggggggggggG gggggggggGG goggggggGoG
    .gooooooog. ..gyyyyyG.. .ggyyyyyGG. gGgyyyyyGgG gg.GG.GG.GG`,
  'grand-entrance': `
    .....y..... ....yyy.... .yyyywyyyy. ..yyyyyyY.. ...yyyyY... ..yyY.YyY..
    ..Y.....Y.. ....iii.... ...ccCCC... ..iii.iii.. .ccCCcccCC.`,
  'short-tour': `
    .....wyyyy. ....wyyyY.. ...wyyyY... ..wyyyY.... .wyyyyyyyy. .yyyyyyyyY.
    ....wyyyY.. ...wyyyY... ...yyyY.... ..yyY...... ..yY.......`,
  'cold-feet': `
    ..wwwwwwwww .wiiiiiiiwC wwwwwwwwwCC wirriiiiwCC wippppiiwCC wipyoppppCC
    wipppppppCC wiPpwowoiCC wiPppppiwCC wiPPiiiiwC. wcccccccc..`,
  'double-lure': `
    rr......... rpppp...... pyopppp.... ppppppP.... Ppwowo..... Pp..rr.....
    Pp..rpppp.. ....pyopppp ....ppppppP ....Ppwowo. ....Pp.....`,
  puzzler: `
    ...wgg..... ...ggg..... ...ggG..... wwggggggG.. wgggggggG.. ggggggggggg
    ..ggggggggG ..gggggggGG ggggggggG.. ggg...ggG.. GGG...GGG..`,
  revival: `
    ...ywyyy... ..yy...yY.. ..yy...yY.. ..yy...yY.. ...yyyYY... ....yyY....
    ....yyY.... ....yyyyY.. ....yyY.... ....yyyyY.. ....YYYYY..`,
  flawless: `
    wwwwwwiiiii wcccccCCCCi wccccyCCCCi wcccyyyCCCi wcyyywyyyCi wccyyyyyCCi
    wccyyCyyCCi .wccccCCCi. ..wcccCCi.. ...wwcii... .....i.....`,
  marathon: `
    ..wyyyyyY.. yywyyyyyYYY y.wyyryyY.Y y.wyrrryY.Y .ywyyryyYY. ...yyyyY...
    ....yyY.... .....Y..... ....yyY.... ..sssssSS.. ..sssssSS..`,
};

/** `portraitOf` gives the art and the inks of the hero in a look. */
export function createMedalsUi(portraitOf: (look: number) => Parameters<typeof badge>): MedalsUi {
  return {
    icon: (id) => badge(ICONS[id], INKS),
    lookIcon: (look) => badge(...portraitOf(look)),
    hasPractice: true,
  };
}
