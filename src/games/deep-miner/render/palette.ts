/** All that a skin can change, and its colours without one. */
import { light, mix, shade, type Color } from '../../../graphics/color.js';
import { memo } from '../../../graphics/memo.js';
import { skyOf, type Colours } from '../../../graphics/skin.js';
import { TILES, WALL, type TileName } from '../sim/tiles.js';

type Ore = Exclude<TileName, 'air' | 'dirt' | 'stone' | 'wall'>;

export const PICTURE_ROLES = {
  sprites: ['hero', ...TILES.slice(WALL + 1).map(({ name }) => name as Ore), 'backdrop'],
  colours: ['sky', 'ground', 'plants'],
} as const;

/** In the order of `LAYERS`. */
const ROCKS: readonly { dirt: Color; stone: Color; vein?: Color }[] = [
  { dirt: '#8f4a2c', stone: '#7d7088', vein: '#d9964e' },
  { dirt: '#75604f', stone: '#6c7488' },
  { dirt: '#62a6d6', stone: '#48689e', vein: '#a5dcf5' },
  { dirt: '#a47d4e', stone: '#7d6c66' },
  { dirt: '#494560', stone: '#526470' },
  { dirt: '#66302f', stone: '#625668', vein: '#d9401a' },
  { dirt: '#4c3585', stone: '#3f5a8c', vein: '#b79cf5' },
  { dirt: '#8c2a24', stone: '#57496b', vein: '#ff6a1c' },
];

export const paletteOf = memo(({ sky, ground, plants }: Colours) => ({
  /** From overhead down to the horizon. */
  sky: sky ? skyOf(sky) : ['#232c78', '#2f5cb0', '#6a94d0', '#f5a8a0', '#ffcf78', '#ffeb99'],
  grass: plants ?? '#7cbc3c',
  // Each deeper layer keeps some of its own hue, and its veins, so that ice and heat still show.
  rocks: ROCKS.map((rock, layer) => {
    if (!ground) return rock;
    const dirt = layer ? mix(shade(ground, 0.05 * layer), rock.dirt, 0.35) : ground;
    return {
      dirt,
      stone: mix(shade(dirt, 0.2), rock.stone, 0.55),
      vein: layer ? rock.vein : light(ground, 0.3),
    };
  }),
}));

export type Palette = ReturnType<typeof paletteOf>;
