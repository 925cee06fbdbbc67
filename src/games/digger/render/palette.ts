/** All that a skin can change, and the six themes of Digger's ground. */
import { light, shade, type Color } from '../../../graphics/color.js';
import { grid, type Grid } from '../../../graphics/grid.js';
import { memo } from '../../../graphics/memo.js';
import { skyOf, strataOf, type Colours } from '../../../graphics/skin.js';
import { EMERALD } from './art/colors.js';
import {
  AMMONITE,
  BONE,
  CRACK,
  FISH,
  SHARDS,
  SKULL,
  TABLET,
  TOADSTOOL,
  URN,
  WORM,
} from './art/relics.js';

export interface Theme {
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

/** They keep to middle tones, between tunnel and treasure. */
const THEMES: readonly Theme[] = [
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

export const PICTURE_ROLES = {
  sprites: ['hero', 'nobbin', 'hobbin', 'emerald', 'bag', 'gold', 'cherry', 'fireball', 'backdrop'],
  colours: ['sky', 'ground', 'plants', 'sparkle'],
} as const;

/** A host's ground has pebbles, but no bones or worms. */
function groundOf(ground: Color): Partial<Theme> {
  const [roots, deep, stone] = [light(ground, 0.2), shade(ground, 0.5), light(ground, 0.22)];
  return { strata: strataOf(ground), roots, deep, stone, seam: undefined, relics: [] };
}

export const paletteOf = memo(({ sky, ground, plants, sparkle }: Colours) => ({
  themes: THEMES.map((theme): Theme => ({
    ...theme,
    ...(sky && { sky: skyOf(sky) }),
    ...(ground && groundOf(ground)),
    turf: plants ?? theme.turf,
  })),
  /** The light of an emerald, from its glow to its brightest spark. */
  sparkles: sparkle ? [sparkle, light(sparkle, 0.3), light(sparkle, 0.7)] : EMERALD.slice(2),
}));

export type Palette = ReturnType<typeof paletteOf>;
