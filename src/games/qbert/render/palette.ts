/** All that a skin can change, and the lands as they are without one. */
import { channels, shade, type Color } from '../../../graphics/color.js';
import { memo } from '../../../graphics/memo.js';
import { DEFAULT_SKIN, skyOf, type Colours } from '../../../graphics/skin.js';

export type Landmark = 'volcano' | 'peak' | 'mesa' | 'falls';
export type Tree = 'palm' | 'pine' | 'none';
export type Weather = 'clear' | 'petals' | 'fireflies' | 'sand' | 'snow' | 'embers';

/** The colours and scenery of one round. */
export interface Land {
  /** Which of the eight it is, for its noise. */
  index: number;
  zenith: Color;
  horizon: Color;
  leaf: Color;
  rock: Color;
  /** Cube tops 0, 1 and 2, each plainly brighter than the last. */
  tops: readonly [Color, Color, Color];
  /** The name of top 1's colour. Top 2 is near white in every land. */
  hue: string;
  landmark: Landmark;
  tree: Tree;
  weather: Weather;
}

function land(
  colors: string,
  landmark: Landmark,
  tree: Tree,
  weather: Weather,
): Omit<Land, 'index'> {
  const [zenith, horizon, leaf, rock, bare, middle, bright, hue] = colors.split(' ');
  return {
    zenith,
    horizon,
    leaf,
    rock,
    tops: [bare, middle, bright],
    hue,
    landmark,
    tree,
    weather,
  };
}

/** Sunset, jungle noon, moonlight, desert, ice age, eruption, swamp and dawn. */
// oxfmt-ignore
export const LANDS: readonly Land[] = [
  land('#2b2160 #f58a62 #2f7058 #9a6250 #54809c #f8bc48 #fff3cf yellow', 'volcano', 'palm', 'clear'),
  land('#2a6cb8 #b5e6d2 #2f8a4c #8d7660 #4c8c54 #ffaca0 #fff6d8 pink', 'falls', 'palm', 'petals'),
  land('#0e1038 #43599e #246070 #8478a4 #4c70c0 #7ce0a8 #f4ffd0 green', 'peak', 'pine', 'fireflies'),
  land('#7c3558 #f9c071 #a08040 #b26b40 #a84c68 #b4d468 #f2fff0 green', 'mesa', 'none', 'sand'),
  land('#1c3566 #a8d4ea #a4c8e0 #7880a4 #3c7cb8 #f8acc8 #fffbee pink', 'peak', 'pine', 'snow'),
  land('#1c0c24 #c2422e #54482e #8c6460 #68749c #bcd050 #fff4c8 green', 'volcano', 'pine', 'embers'),
  land('#12303a #94b56a #286a44 #8c8460 #388484 #f8b870 #fdf8dc yellow', 'falls', 'palm', 'fireflies'),
  land('#473a8c #ffb8b0 #3c7878 #94849c #a85c6c #a4ccfc #fff8e0 blue', 'mesa', 'palm', 'petals'),
].map((each, index) => ({ ...each, index }));

export const PICTURE_ROLES = {
  sprites: [
    'hero',
    'egg',
    'coily',
    'dark-ball',
    'light-ball',
    'ugg',
    'wrongway',
    'slick',
    'disc',
    'backdrop',
  ],
  colours: ['sky', 'ground', 'plants'],
} as const;

/** Whatever the ground, a bare top stays plainly darker than a stomped one. */
function bareTopOf(ground: Color): Color {
  const [red, green, blue] = channels(ground);
  return shade(ground, Math.max(0, 1 - 115 / (0.3 * red + 0.6 * green + 0.1 * blue)));
}

const landsOf = memo(({ sky, ground, plants }: Colours) =>
  LANDS.map((land): Land => {
    const [zenith, horizon] = sky ? skyOf(sky) : [land.zenith, land.horizon];
    const [bare, ...stomped] = land.tops;
    const tops = [ground ? bareTopOf(ground) : bare, ...stomped] as const;
    return { ...land, zenith, horizon, tops, rock: ground ?? land.rock, leaf: plants ?? land.leaf };
  }),
);

/** The land that a stage is played in. */
export function landOf(stage: number, skin = DEFAULT_SKIN): Land {
  return landsOf(skin.colours)[(stage - 1) % LANDS.length];
}

/** The CSS colour of the goal, top 1 or 2, and its name for those who cannot see it. */
export function goalColour(stage: number, goal: number): [colour: string, name: string] {
  const { tops, hue } = landOf(stage);
  return [tops[goal], goal === 1 ? hue : 'white'];
}
