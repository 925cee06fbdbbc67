import { glyph } from '../../../shell/ui/icons/glyphs.js';
import { D, G, I, J, S, T, U } from '../../../shell/ui/icons/letters.js';
import { badge, drawing, picture, word } from '../../../shell/ui/icons/pixels.js';

const BALLOON = `
  ...aaaaa...
  .aabbaaaaa.
  .abaaaaaaa.
  aawwwawwwaa
  aawwoaowwaa
  aawwoaowwaa
  aaaaaaaaaac
  aaaaoooaacc
  .aaaoooacc.
  .ccaaaaccc.
  ...ccccc...
`;
const PINKS = { a: '#ff6f9c', b: '#ffc2cd', c: '#c23c5a', w: '#fff' };

/** The full stop is a critter, blown up like a balloon. */
export const LOGO = drawing(
  34,
  25,
  word([J, U, S, T], ['#fff', '#b8ffe8', '#4fdcc4', '#1c8496']),
  word([D, I, G], ['#fff', '#ffeb8f', '#ff9a54', '#c23c5a'], 0, 13),
  picture(BALLOON, PINKS, 23, 14),
);

export const CRITTER = badge(BALLOON, PINKS);

export const PUMP = glyph('M6 3h8M10 3v6M5 21h10M12 17h6V9h3', 'M8 9h4v11H8z');
