import { glyph } from '../../../shell/ui/icons/glyphs.js';
import { D, E, G, R, SHORT_I } from '../../../shell/ui/icons/letters.js';
import { badge, drawing, picture, word } from '../../../shell/ui/icons/pixels.js';

const GEM = '.aaabb. aawbbcc bbbbbcc .bbbcc. ..bbc.. ...c...';
const GREENS = { a: '#9dffcf', b: '#3df09a', c: '#12b76a', w: '#fff' };

/** The dot on the i is an emerald. */
export const LOGO = drawing(
  47,
  15,
  word([D, SHORT_I, G, G, E, R], ['#fff', '#fff09a', '#ffb02e', '#b8491c'], 0, 3),
  picture(GEM, GREENS, 7, 0),
);

export const EMERALD = badge(GEM, GREENS);

export const MONSTER = badge(
  'w......w waaaaaaw awwaawwa awoaaowa aaaaaaaa aaooooaa aaaaaaaa aa.aa.aa',
  { a: '#ff8ae8', w: '#fff' },
);

export const FLAME = glyph('', 'M13 3v5l5 5v4l-3 3H9l-3-3v-6l3 3V8z');
