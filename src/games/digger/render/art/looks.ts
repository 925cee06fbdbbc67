/** The looks that medals unlock. None is pink, yellow, blue or white, as a monster can be. */
import type { Color } from '../../../../graphics/color.js';
import { grid, type Grid } from '../../../../graphics/grid.js';
import { GOLD, PAINT, STEEL } from './colors.js';

export interface Look {
  paint: readonly Color[];
  /** Of the drill and the tracks. */
  metal: readonly Color[];
  /** It lies over the hull, from three rows above it. `k` is the colour `marking`. */
  trim: Grid;
  marking: Color;
}

const RACER = grid(`
  wwkkw............
  kkwwk............
  wwkkw............
  s......kwk.......
  s......kwk.......
  ........w........
  .................
  .................
  .................
  .................
  kk.............kk
  ww.............ww
  kk.............kk
`);

const TIGER = grid(`
  .kk3.........3kk.
  .4w43.......34w3.
  .4ww3.......3ww2.
  .4w4..k.k.k..3w2.
  .4....k.k.k....2.
  ........k........
  .................
  kk.............kk
  .................
  kk.............kk
  .................
  kkk....wkw....kkk
  ....wwwwwwwww....
`);

const ROYAL = grid(`
  ..z..z.....z..y..
  ..zz.zz...zy.yy..
  ..zzzzz...yyyyx..
  ..zyykyyyyykyyx..
  ..xxxxxxxxxxxxx..
`);

export const LOOKS: readonly Look[] = [
  { paint: PAINT, metal: STEEL, trim: [], marking: PAINT[0] },
  {
    paint: ['#075e66', '#0b9c94', '#1fd6b4', '#b0ffe6'],
    metal: STEEL,
    trim: RACER,
    marking: '#ff6a3c',
  },
  {
    paint: ['#8f3410', '#e8720c', '#ffa01e', '#ffd98a'],
    metal: STEEL,
    trim: TIGER,
    marking: '#47202a',
  },
  {
    paint: ['#660c30', '#b5122e', '#ee2c3c', '#ff9488'],
    metal: [GOLD[0], GOLD[1], GOLD[2], GOLD[4]],
    trim: ROYAL,
    marking: '#14e070',
  },
];
