import type { MedalsUi } from '../../../shell/contract/game-module.js';
import { badge } from '../../../shell/ui/icons/pixels.js';
import type { MinerEvent } from '../sim/effects.js';
import { tileNamed, TILES, WALL, type TileName } from '../sim/tiles.js';
import { oreLabel } from './labels.js';

const INKS = {
  w: '#fff',
  y: '#ffdc4a',
  Y: '#e08c24',
  f: '#ff6a24',
  r: '#f04858',
  R: '#a82c48',
  c: '#8fe3f5',
  C: '#48a5d6',
  g: '#5ce090',
  G: '#2c9c68',
  s: '#d5dcee',
  S: '#8b93b3',
  b: '#d8a468',
  B: '#96603c',
};

const ICONS: Record<string, string> = {
  'first-sale': `
    ...yyyyy... ..ywwyByyY. .ywyBBBByY. ywyByByyyyY yyyByByyyyY yyyyBBByyyY
    yyyyyByByyY yyyyyByByYY .yyBBBByYY. ..yyyByYY.. ...YYYYY...`,
  'full-hold': `
    ....wy..... ..f.yyY.c.. .ffYyYYccC. ffYYbbBcCCC sssssssssss SSSSSSSSSSS
    .ssSssSssS. .ssSssSssS. .SSSSSSSSS. ..YY...YY.. ..YY...YY..`,
  'first-upgrade': `
    ......sss.. .....wsS... .....wsS..s .....wssssS ....wsssSS. ...wssSSS..
    ..rrsS..... .rrrR...... rrrR....... rrR........ .R.........`,
  bedrock: `
    ..yyyyyyY.. ..YYYYYYY.. ..wsssSSS.. gg.wSSsS.gg BB.SwssS.BB BBB.wSS.BBB
    bBB.SsS.BbB BBBB.s.BBBB SSSS...SSSS SsSSS.SSsSS SSSSSSSSSSS`,
  'trade-up': `
    .....wcccc. ....wwcwccC ....ccccCCC ..g..cccCC. .ggg..cCC.. ggggG..C...
    .ggG....... .ggG...bbB. .ggG..bbbBB .ggG..bbBBB .GGG...BBB.`,
  assortment: `
    .wr.....wg. rrrR...gggG rrRR...ggGG .RR.....GG. ....wyy.... ....yyY....
    ....yYY.... .wc.....wf. cccC...fffY ccCC...ffYY .CC.....YY.`,
  'last-drop': `
    .....y..... .....y..... ....yyy.... ...ywyyY... ...ywyyY... ..ywyyyyY..
    .ywyyyyyyY. .ywyyyyyyY. .yyyyyyyYY. ..yyyyyYY.. ...YYYYY...`,
  skydiver: `
    ...rwwwr... .rrrwwwrrR. rrrwwwwwrRR rrrwwwwwrRR rR.ss.ss.RR s....s....s
    .s...s...s. ..s..s..s.. ...yyyyY... ...yccyY... ...SSSSS...`,
  fossil: `
    ...bbbbb... .bbwbbbbbB. bbobbbbboBB bBBBBBBBBBB b.bbBwBbb.B ..BBBBBBB..
    .bbbBwBbbB. ..BBBBBBB.. ..bbBwBbB.. ...BBBBB... ....bbB....`,
  jackpot: `
    ..BBBBBBB.. .BbbbbbbbB. .BBBBBBBBB. ..y.wy.c... .ywyyyycCy. yyyYyrYyyyY
    bbbbyyybbbB bBBByoyBBBB bBBByyyBBBB bBBBBBBBBBB yYBBBBBBByY`,
  'hot-hands': `
    ....r...... ....rr..... ...rfr..r.. ..rffr.rr.. .rrfffrfr.. .rffyffffr.
    rffyyyyffr. rffywwyyfrr rfyywwwyffr .rfywwwyfr. ..rfywyfr..`,
  retirement: `
    .ggg.ggg... gggGggggG.. g..gGgG.G.y .ggGbgG..yy .gG.b.gG... .G..bB.G...
    ....bB..... ....bB..... ..yyybyy... cyyyyyyyYcc CCcCCCcCCCC`,
  'safe-hands': `
    ........... ....yyY.... ..wyyyyyY.. .wyySSSyyY. .wyScwcSyY. .yyScccSyY.
    .yyySSSyYY. .YYYYYYYYY. wyyyyyyyyyY YYYYYYYYYYY ...........`,
  'early-bird': `
    ....yyy.... .....Y...y. ...yyyyyY.. ..ywwwwwY.. .ywwwowwwY. .ywwwowwwY.
    .ywwwrooSY. .ywwwwwwsY. .ywwwwwssY. ..YwwsssY.. ...YYYYY...`,
};

/** Gives the art and the inks of the rig in a look, or of an ore by its tile. */
type Portrait = (which: number) => Parameters<typeof badge>;

export function createMedalsUi(rigPortrait: Portrait, orePortrait: Portrait): MedalsUi {
  return {
    icon: (id) => badge(ICONS[id], INKS),
    lookIcon: (look) => badge(...rigPortrait(look)),
    collection: {
      items: TILES.slice(WALL + 1).map(({ name }) => ({ id: name, label: oreLabel(name) })),
      icon: (id) => badge(...orePortrait(tileNamed(id as TileName))),
      foundIn(heard) {
        const event = heard as MinerEvent;
        // An ore that a full hold refuses has still been found.
        return event.type === 'collect' || event.type === 'discard' ? event.ore : undefined;
      },
    },
  };
}
