/** Ferns and trees. A few are painted, and then stamped all over the land. */
import { shade, type Color } from '../../../../graphics/color.js';
import { createLayer } from '../../../../graphics/layer.js';
import { memo } from '../../../../graphics/memo.js';
import { noise } from '../../../../graphics/noise.js';
import { drawSprite, type Sprite } from '../../../../graphics/sprite.js';
import { ROCK, SIZE } from '../layout.js';
import type { Land, Tree } from '../palette.js';

const FRONDS = 7;

/** A fan of arching, toothed fronds, which spring from the middle of the sprite. */
function fernSprite(size: number, color: Color): Sprite {
  const layer = createLayer(2 * size + 4, 2 * size + 4);
  layer.fillStyle = color;
  for (let frond = 0; frond < FRONDS; frond++) {
    const angle = (frond - 3) * 0.42 + (noise(frond, size) - 0.5) * 0.2;
    for (let step = 0; step < size; step++) {
      const share = step / size;
      const left = Math.round(size + 2 + Math.sin(angle) * step);
      const top = Math.round(size + 2 - Math.cos(angle) * step * 1.2 + share ** 2 * size * 0.5);
      const leaflet = step % 3 ? 1 : Math.round(Math.sin(share * Math.PI) * size * 0.12) + 1;
      if (Math.abs(angle) < 0.5) layer.fillRect(left - leaflet, top, 2 * leaflet + 1, 1);
      else layer.fillRect(left, top - (leaflet >> 1), 2, leaflet * 2);
    }
  }
  return layer.canvas;
}

/** A tree that reaches `size` pixels to each side, with its crown about the middle of the sprite. */
export function treeSprite(tree: Tree, size: number, color: Color): Sprite {
  const layer = createLayer(4 * size, 6 * size);
  const [x, y] = [2 * size, 3 * size];
  layer.fillStyle = color;
  for (let down = 0; down < y; down++) {
    if (tree === 'palm')
      layer.fillRect(x - 1 + Math.round(down ** 2 / 300), y + down, size >> 3 || 1, 1);
    // A pine widens downward, in tiers.
    const half = Math.round(down / 6 + ((down % 7) * down) / (2 * y) + (down % 7) / 3);
    if (tree === 'pine') layer.fillRect(x - half, y - size + down, 2 * half + 1, 1);
  }
  if (tree === 'palm') layer.drawImage(fernSprite(size, color), x - size - 2, y - size - 2);
  return layer.canvas;
}

/** The ferns at the pyramid's foot, which are drawn over it. */
export const undergrowthOf = memo((land: Land): Sprite => {
  const { leaf } = land;
  const layer = createLayer(SIZE.width, SIZE.height);
  [shade(leaf, 0.6), leaf].forEach((color, rank) => {
    const [small, large] = [25, 38].map((size) => fernSprite(size - 4 * rank, color));
    for (let x = 14; x < SIZE.width; x += ROCK.width) {
      const isCorner = x < ROCK.width || x > SIZE.width - ROCK.width;
      drawSprite(layer, isCorner ? large : small, x - 2 * rank, SIZE.height + 1 + 3 * rank);
    }
  });
  return layer.canvas;
});
