/** The six places that Digger digs in. They keep to middle tones, between tunnel and treasure. */
import type { Color } from '../../../../graphics/color.js';
import { grid, type Grid } from '../../../../graphics/grid.js';

export interface Place {
  /** Overhead, then at the horizon. */
  sky: [Color, Color];
  /** The silhouette that dots the horizon. */
  landmark: Grid;
  /** What covers the surface, and what hangs down from it. */
  turf: Color;
  roots: Color;
  /** The layers of dirt, which repeat as they go down. */
  strata: Color[];
  /** The colour that they sink toward with depth. */
  deep: Color;
  /** What runs between the strata, if anything. */
  seam?: Color;
  stone: Color;
  /** Buried things, in `1` (shadow) to `3` (highlight) of the colour `relic`. */
  relics: Grid[];
  relic: Color;
}

export const PEBBLES = [
  grid('32 21'),
  grid('.33. 3221 .11.'),
  grid('.332. 32221 .211.'),
  grid('..333.. .32222. 3222221 2222211 .11111.'),
  grid('..3332.. .332222. 32222221 32212221 .222111. ..111...'),
];

const BONE = grid('33......33 2333333332 .22222222. 32......32 11......11');
const WORM = grid('.333......33 32123....322 21..23..321. .....23321.. ......111...');
const AMMONITE = grid(`
  ..33332..
  .3211122.
  32.332.12
  31321.2.2
  3131.12.2
  32.222.21
  .22...21.
  ..23222..
  ...2221..
`);
const FISH = grid(`
  .....3.3.....
  3..3.2.2.333.
  23.2.2.2.3.23
  .222222222222
  21.2.2.2.221.
  1..1.2.2.11..
  .....1.1.....
`);
const SKULL = grid(`
  ..333332....
  .33222223332
  32..22222.22
  32..22222222
  .2222212121.
  ..121.......
  ...2232321..
`);
const URN = grid('.33332. ..321.. .33221. 3322221 3131211 3222211 .22211. ..211..');
const TABLET = grid('33333332 32222221 32111221 31232121 32111221 32212221 21111111');
const SHARDS = grid('...3.... ..332... ..322..3 3.321.32 32321321 .222121. ..2111..');
const TOADSTOOL = grid('..3332.. .323222. 32222321 11111111 ...32... ...32... ..3221..');
const CRACK = grid('2........... .23.....2... ..232..23... ....3332.22. ...2..2....2 ..2....2....');

export const PLACES: readonly Place[] = [
  {
    // A meadow.
    sky: ['#3f74b8', '#9cc9d9'],
    landmark: grid('..###.. .#####. ####### ####### .#####. ...#... ...#...'),
    turf: '#62b53c',
    roots: '#e0b47a',
    strata: ['#a35d2d', '#b87638', '#96502b', '#ad6a3a'],
    deep: '#6b2a2c',
    stone: '#a8968c',
    relics: [WORM, BONE],
    relic: '#e6b898',
  },
  {
    // A red canyon.
    sky: ['#73407f', '#f09a62'],
    landmark: grid('...#... #..#... #..#..# ####..# ...#### ...#... ...#...'),
    turf: '#cf8a52',
    roots: '#6e2f2c',
    strata: ['#ad4638', '#c26046', '#993a3a', '#b5544b'],
    deep: '#5e1c48',
    stone: '#94605c',
    relics: [SKULL, AMMONITE, BONE],
    relic: '#c79878',
  },
  {
    // A glacier.
    sky: ['#131c4a', '#3f7d9e'],
    landmark: grid('...#... ..###.. ..###.. .#####. ..###.. .#####. ####### ...#...'),
    turf: '#c5dcf0',
    roots: '#7aa3cf',
    strata: ['#47699e', '#557db0', '#3f5b94', '#4c73a3'],
    deep: '#2a3585',
    seam: '#7fb4dc',
    stone: '#6f7fa8',
    relics: [FISH, SHARDS],
    relic: '#86abd1',
  },
  {
    // Buried ruins.
    sky: ['#2f8494', '#e3cf94'],
    landmark: grid(
      '......#...... .....###..... ....#####.... ...#######... ..#########.. .###########. #############',
    ),
    turf: '#d1ab5e',
    roots: '#66502e',
    strata: ['#ad853a', '#9c7030', '#b5924c', '#a3783c'],
    deep: '#70481c',
    stone: '#9c8560',
    relics: [URN, TABLET],
    relic: '#d4b47c',
  },
  {
    // A fungus wood.
    sky: ['#1b1240', '#6b4596'],
    landmark: grid('..#####.. .#######. ######### ....#.... ....#.... ....#.... ...###...'),
    turf: '#3a9494',
    roots: '#9783bd',
    strata: ['#624585', '#705294', '#553f7d', '#6b4880'],
    deep: '#3d3378',
    seam: '#4a94a8',
    stone: '#6e6c99',
    relics: [TOADSTOOL, SHARDS],
    relic: '#8f83c7',
  },
  {
    // A volcano.
    sky: ['#2b0f26', '#c4452c'],
    landmark: grid(
      '.....#.#..... .....###..... ....#####.... ....#####.... ...#######... ..#########.. #############',
    ),
    turf: '#6e6470',
    roots: '#bd5230',
    strata: ['#585a6e', '#686a7d', '#505066', '#625c70'],
    deep: '#523246',
    seam: '#d95f2b',
    stone: '#6b6878',
    relics: [CRACK, CRACK, SKULL],
    relic: '#b3573b',
  },
];
