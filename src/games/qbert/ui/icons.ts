import type { TemplateResult } from 'lit';
import { B, D, E, I, N, O, Q, R, T } from '../../../shell/ui/icons/letters.js';
import { badge, drawing, picture, word } from '../../../shell/ui/icons/pixels.js';

const HERO = `
  ....y..y.............
  ...ffffff..y....y....
  .yffggfff.yy...yy....
  ..fggffllyyllllyy....
  .ffgffllllllllllll...
  yffffllwwwllllwwwl..y
  .ffffllwwollllwwol.yy
  .ffffllwwollllwwollll
  yfffflgglllllllllllll
  ..ffflllllllllllllll.
`;
const PLATES = `
  .................g.................
  .........g......ggf......g.........
  ..g.....ggf....ggfff....ggf.....g..
  .ggf...ggfff..ggfffff..ggfff...ggf.
`;
const INKS = { f: '#ff6a5c', g: '#ffb090', l: '#38c8e8', w: '#fff', y: '#fff0a0' };

/** The hero peeps over the first word, and plates run along the back of the second. */
export const LOGO = drawing(
  75,
  23,
  picture(HERO, INKS, 4, 0),
  picture(PLATES, INKS, 37, 6),
  word([D, I, N, O], ['#fff', '#a8f0f8', '#38c8e8', '#1c6494'], 0, 11),
  word([Q, B, E, R, T], ['#fff', '#fff0a0', '#ffa02e', '#b8491c'], 33, 11),
);

export const cube = (top: string): TemplateResult =>
  badge('...aa... .aaaaaa. aaaaaaaa baaaaaac bbbaaccc bbbbcccc .bbbccc. ...bc...', {
    a: top,
    b: '#8d7a94',
    c: '#54466b',
  });
