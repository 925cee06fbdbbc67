/** All that a skin can change, and what each biome is made of, in the order of `BIOMES`. */
import { light, shade, type Color } from '../../../graphics/color.js';
import { grid, type Grid } from '../../../graphics/grid.js';
import { memo } from '../../../graphics/memo.js';
import { strataOf, type Colours, type Skin } from '../../../graphics/skin.js';
import { biomeOf } from '../sim/tuning.js';
import {
  bone,
  bottle,
  crescent,
  lemonSlice,
  mooncake,
  shell,
  type Fossil,
} from './props/fossils.js';

export interface Biome {
  index: number;
  /** The dirt from the top down, and the width and height of its clods. */
  strata: readonly Color[];
  clod: readonly [number, number];
  bedrock: Color;
  /** The moss, foam or glaze on every floor. */
  cover: Color;
  gem: Color;
  /** The cave behind the tunnels: its farthest light, and its nearest pillars. */
  haze: Color;
  pillars: Color;
  /** The light of what grows or hangs in the cave. */
  lamp: Color;
  /** Pixels a second at which specks of light rise in the tunnels. */
  draught: number;
  /** What lies in the dirt, and what stands in the cave: `l` lit, `d` dark and `c` like the cover. */
  relics: readonly Grid[];
  motif: Grid;
  fossils: readonly Fossil[];
}

const LOOKS: readonly Omit<Biome, 'index'>[] = [
  {
    strata: ['#b9794a', '#a5643f', '#b07044', '#91533b', '#7f4639', '#8a4e3a', '#663738'],
    clod: [11, 8],
    bedrock: '#5d6470',
    cover: '#7cbf4a',
    gem: '#1ff0c0',
    lamp: '#8fd6a0',
    haze: '#377563',
    pillars: '#0e1c29',
    draught: 3,
    fossils: [bone, shell],
    relics: [
      grid(`..c.c.c ...ccc. ..lllc. .lllld. .llld.. llld... lld.... ld.....`),
      grid(`.lll.......ll lldll.....lld ld.dll...lld. d...dllllld.. .....ddddd...`),
      grid(`..llll.. .lddddl. ld.ll.ld ldldd.ld ldl..ld. ld.lld.. .lllllll ..dddddd`),
    ],
    motif: grid(`
      ....lllll.... ..llcclllll.. .lllcclllcll. lcllllllllll. lllllclllllll .ddddddddddd.
      .....lld..... .....lld..lc. .....lld.llll ....llld..l.. ....llld..l..`),
  },
  {
    strata: ['#479fa8', '#388a9f', '#4295a6', '#327597', '#3b80a0', '#336692', '#355486'],
    clod: [7, 7],
    bedrock: '#514a86',
    cover: '#b8f0e6',
    gem: '#ffc820',
    lamp: '#d78ae0',
    haze: '#71408f',
    pillars: '#150f33',
    draught: 12,
    fossils: [lemonSlice, bottle],
    relics: [
      grid(`..dddd.. .d....l. d.c....l d.c....l d......l d......l .d....l. ..llll..`),
      grid(`.l.l.l.l. lllllllll .llcccld. llcllllld .lclllld. lllllllld .ddddddd. .d.d.d.d.`),
      grid(`...c.... ..cld... ..cld..c l.cld.cd ldcldcld ldcldcd. .ddddd..`),
    ],
    motif: grid(`
      ...lllll..... ..l.....l.... .l.cc....l... l.c.......l.. l.c.......l.. l.........l..
      l........ll.. .l......ll... ..l...lll..l. ...lllll..l.l ...........l.`),
  },
  {
    strata: ['#ba8548', '#a26545', '#ae7548', '#8c4c54', '#743c5a', '#96594f', '#6b3a58'],
    clod: [15, 6],
    bedrock: '#7a3d4d',
    cover: '#f2cf86',
    gem: '#38d0ff',
    lamp: '#f0905a',
    haze: '#4453a0',
    pillars: '#100f2c',
    draught: -2,
    fossils: [crescent, mooncake],
    relics: [
      grid(`
        ...ll.ll... ..lddlddl.. .ld..d..ld. ld..lll..ld ld.ldddl.ld .l.ldcdl.l. ld.ld.dl.ld
        ld..lll..ld .ld.ddd.ld. ..lldldll.. ...dd.dd...`),
      grid(`..llll.. .lcccll. lcclllld lcllllld lllllldd .lllldd. ..dddd..`),
      grid(`cl...... dd...c.. .....ld. ......d. .cl..... .dd.....`),
    ],
    motif: grid(`
      ....l.... ....l.... ...ddd... .lllllll. llclclcll lcclclccl lcclclccl llclclcll .lllllll.
      ...ddd... ....l.... ....l....`),
  },
];

export const PICTURE_ROLES = {
  sprites: ['hero', 'nib', 'puffin', 'mottle', 'gem', 'rock', 'backdrop'],
  colours: ['sky', 'ground', 'plants'],
} as const;

export const looksOf = memo(({ sky, ground, plants }: Colours) =>
  LOOKS.map((look, index): Biome => ({
    ...look,
    index,
    cover: plants ?? look.cover,
    // The cave behind the tunnels is this game's sky. It stays dark, for the critters to show.
    ...(sky && { haze: shade(sky, 0.5), pillars: shade(sky, 0.92), lamp: light(sky, 0.2) }),
    ...(ground && {
      strata: look.strata.map((_, depth) => shade(strataOf(ground)[depth % 4], 0.06 * depth)),
      bedrock: shade(ground, 0.45),
    }),
  })),
);

export function lookOf(wave: number, { colours }: Skin): Biome {
  return looksOf(colours)[biomeOf(wave)];
}
