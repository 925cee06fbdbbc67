/** The pyramid's blocks: weathered stone under a slab that takes the colour. */
import { light, mix, shade } from '../../../../graphics/color.js';
import { CLEAR, compose, grid, outline, plot, type Grid } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../../graphics/noise.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import { ROCK } from '../layout.js';
import type { Land } from '../palette.js';
import { tonesOf } from './colors.js';

const HALF = ROCK.width / 2;
const SLOPE = ROCK.top / ROCK.width;
const WALL = ROCK.drop - ROCK.top / 2;
/** How thick the slab is. */
const LIP = 3;
/** Below 1, so that no two facets' middles meet, which would leave a blot and not a crack. */
const SCATTER = 0.75;

const FOOTPRINT = grid(`
  .......pp.......
  pp.....pp.....pp
  qppp..pppp..pppq
  .qppp.pppp.pppq.
  ..qppppppppppq..
  ...qqppppppqq...
  .....pppppp.....
  .....qppppq.....
  ......qqqq......
`);

/** The two nearest of some scattered points. Where they tie, the stone is split. */
function facetAt(x: number, y: number, salt: number): { seam: number; tilt: number; id: number } {
  const facet = { seam: 0, tilt: 0, id: 0 };
  let nearest = Infinity;
  for (let index = 0; index < 9; index++) {
    const col = Math.floor(x) + (index % 3) - 1;
    const row = Math.floor(y) + Math.floor(index / 3) - 1;
    const right = x - col - SCATTER * noise(col, row, salt);
    const down = y - row - SCATTER * noise(row, col, salt + 50);
    const gap = Math.sqrt(right * right + down * down);
    if (gap < nearest) {
      facet.seam = nearest - gap;
      facet.tilt = down + right / 2;
      facet.id = noise(col, row, salt + 99);
      nearest = gap;
    } else facet.seam = Math.min(facet.seam, gap - nearest);
  }
  return facet;
}

const wallArt = memo((variant: number): Grid =>
  plot(ROCK.width, ROCK.top + WALL, (x, y) => {
    const out = Math.abs(x + 0.5 - HALF);
    const down = y - ROCK.top + out * SLOPE;
    const isLit = x < HALF;
    if (y < ROCK.top / 2 || down > WALL) return CLEAR;
    if (out > HALF - 1 - smoothNoise(y / 4, +isLit, variant) * 1.6)
      return out > HALF - 1 && down > WALL - 3 ? CLEAR : '0';
    const moss = smoothNoise(x / 7, 0, variant) * 22 + noise(x, 0, variant) * 4 - 11 - down;
    if (moss > 0) return 'dmlh'[+isLit + (moss < 1.2 ? 0 : noise(x, y) < 0.25 ? 2 : 1)];
    const { seam, tilt, id } = facetAt(x / 14, down / 9, variant);
    let tone = isLit ? 4 : 2;
    if (seam < 0.07) tone -= isLit ? 2 : 1;
    else if (seam < 0.22) tone += tilt < 0 ? 1 : -0.5;
    else tone += id - 0.7 + (noise(x, y, variant) < 0.06 ? -1 : 0.2);
    if (isLit && out < 1) tone += 1;
    if (down < LIP + 1.5 || down > WALL - 2) tone -= 1;
    return String(Math.max(0, Math.round(tone)));
  }),
);

export const wallSprite = memo((land: Land, variant: number): Sprite => {
  const { rock, leaf } = land;
  const shadows = [0.85, 0.68, 0.52, 0.32, 0.14].map((share) => shade(rock, share));
  return bake(wallArt(variant), {
    ...ramp('0123456', [...shadows, light(rock, 0.08), light(rock, 0.25)]),
    ...ramp('dmlh', [...tonesOf(leaf).slice(0, 3), light(leaf, 0.2)]),
  });
});

const slabArt = memo((variant: number): Grid => {
  const isTop = (x: number, y: number): boolean => {
    const [out, down] = [Math.abs(x + 1.5 - HALF), Math.abs(y + 1.5 - ROCK.top / 2)];
    const chip = Math.max(0, smoothNoise(x / 3, y / 3, variant) - 0.62) * 5;
    return out * SLOPE + down < ROCK.top / 2 - 0.3 - chip && out < HALF - 2 && down < 10;
  };
  return plot(ROCK.width - 2, ROCK.top + LIP - 2, (x, y) => {
    const isLit = x < HALF - 1;
    if (!isTop(x, y)) return isTop(x, y - 1) || isTop(x, y - LIP) ? (isLit ? 'm' : 'd') : CLEAR;
    if (!isTop(x, y + 1)) return isLit ? 'h' : 'g';
    if (!isTop(x, y - 1)) return isLit ? 'g' : 's';
    const isCracked = Math.abs(x - HALF) > 7 && facetAt(x / 20, y / 11, variant).seam < 0.05;
    if (isCracked) return 'm';
    const grain = noise(x >> 1, y, variant);
    return grain < 0.05 ? 'g' : grain * 0.3 + smoothNoise(x / 8, y / 4, variant) > 0.85 ? 's' : 'l';
  });
});

/** A slab in the goal's colour also bears a footprint. */
export const slabSprite = memo(
  (land: Land, variant: number, colour: number, isGoal: boolean): Sprite => {
    const { tops, rock } = land;
    const top = tops[colour];
    const art = compose(ROCK.width, ROCK.top + LIP, [
      [outline(slabArt(variant)), 0, 0],
      [isGoal ? FOOTPRINT : [], 14, 7],
    ]);
    return bake(art, {
      ...ramp('dmlh', tonesOf(top)),
      s: shade(top, 0.07),
      g: light(top, 0.18),
      p: mix(top, shade(rock, 0.3), 0.7),
      q: light(top, 0.55),
      o: shade(rock, 0.85),
    });
  },
);
