/** The hero's looks. None has an enemy's hide: purple, orange, green, yellow or black. */
import { ramp, type Palette } from '../../../../graphics/sprite.js';
import { bodyPaletteOf, tonesOf } from './colors.js';

interface Look {
  readonly palette: Palette;
  /** In the tones `1234`, from dark to light. */
  readonly hat?: string;
}

function look(hide: string, frill: string, cloth: string, hat: string): Look {
  return { palette: { ...bodyPaletteOf(hide, frill), ...ramp('1234', tonesOf(cloth)) }, hat };
}

export const LOOKS: readonly Look[] = [
  { palette: bodyPaletteOf('#38c8e8', '#ff6a5c') },
  look(
    '#5c94ff',
    '#ffc83c',
    '#f0d498',
    `.....44443......
     ...444433332....
     ..44433333322...
     ..44333333322...
     ..kkkkkkkkkkk...
     4444333333333332
     .22222222222221.`,
  ),
  look(
    '#f4f4ff',
    '#3c9cf0',
    '#f03c50',
    `..ww..........
     .wwww4433.....
     .www4433332...
     ...443333332..
     ..44333333322.
     ..3w33w33w332.
     .1212121212121`,
  ),
  look(
    '#f8506c',
    '#fff0e0',
    '#ffcc30',
    `..4....4....3.
     ..44..443..32.
     ..44344333332.
     ..43333333332.
     ..4r33ww33r32.
     ..33333333322.
     ..11111111111.`,
  ),
];
