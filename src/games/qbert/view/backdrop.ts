/** The world behind the pyramid: a sky, the things that drift across it, and the land. */
import { light, mix, shade, type Color } from '../../../graphics/color.js';
import { fillDisc } from '../../../graphics/glow.js';
import { grid } from '../../../graphics/grid.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { frameAt, wave } from '../../../graphics/rhythm.js';
import { bake, drawSprite, type Sprite } from '../../../graphics/sprite.js';
import { SIZE } from './layout.js';
import { LANDS } from './palettes.js';

const { width: WIDTH, height: HEIGHT } = SIZE;
const SKY = { bands: 14, bandHeight: 12 };
const CRATER = { x: 284, y: 84 };
const PTEROSAUR = [
  grid(
    '...#........... ...##.......... ....###..#..... ....####.###### .....######.... ..#######...... #..............',
  ),
  grid(
    '............... ............... .........#..... .........###### ...########.... .#..####....... ....###........ ....#..........',
  ),
];

const skyOf = memo((land: number): Sprite => {
  const { zenith, horizon } = LANDS[land];
  const layer = createLayer(WIDTH, HEIGHT);
  for (let band = 0; band < SKY.bands; band++) {
    const top = band * SKY.bandHeight;
    layer.fillStyle = mix(zenith, horizon, (band / (SKY.bands - 1)) ** 1.4);
    layer.fillRect(0, top, WIDTH, HEIGHT);
    for (let x = 0; x < WIDTH; x += 2) layer.fillRect(x, top - 1 - ((x >> 1) % 2) * 2, 1, 1);
  }
  for (let star = 0; star < 40; star++) {
    layer.fillStyle = light(zenith, 0.6 * noise(star, 2));
    layer.fillRect(Math.floor(noise(star, 0) * WIDTH), Math.floor(noise(star, 1) ** 2 * 70), 1, 1);
  }
  layer.fillStyle = light(horizon, 0.75);
  for (const radius of [42, 31, 23, 17]) {
    layer.globalAlpha = radius > 17 ? 0.09 : 1;
    fillDisc(layer, 58, 46 + ((land + 2) % 3) * 18, radius);
  }
  return layer.canvas;
});

const cloudOf = memo((land: number, shape: number): Sprite => {
  const { zenith, horizon } = LANDS[land];
  const layer = createLayer(76, 18);
  [0.5, 0.36].forEach((share, tone) => {
    layer.fillStyle = light(mix(zenith, horizon, share + shape / 10), tone ? 0.06 : 0.22);
    for (let puff = 0; puff < 7; puff++) {
      const radius = 4 + Math.sin(puff / 2) * (4 + 8 * noise(puff, shape));
      fillDisc(layer, 9 + puff * 9 + tone * 2, 17 + tone * 3, radius);
    }
  });
  return layer.canvas;
});

const pterosaurOf = memo((land: number, frame: number): Sprite =>
  bake(PTEROSAUR[frame], { '#': shade(LANDS[land].zenith, 0.55) }),
);

/** A fan of arching, toothed fronds. */
function paintFern(
  layer: CanvasRenderingContext2D,
  x: number,
  y: number,
  size: number,
  color: Color,
): void {
  const rib = light(color, 0.07);
  for (let frond = 0; frond < 7; frond++) {
    const angle = (frond - 3) * 0.42 + noise(frond, x) * 0.2;
    for (let step = 0; step < size; step++) {
      const share = step / size;
      const left = Math.round(x + Math.sin(angle) * step);
      const top = Math.round(y - Math.cos(angle) * step * 1.2 + share ** 2 * size * 0.5);
      const leaflet = step % 3 ? 1 : Math.round(Math.sin(share * Math.PI) * size * 0.12) + 1;
      layer.fillStyle = color;
      if (Math.abs(angle) < 0.5) layer.fillRect(left - leaflet, top, 2 * leaflet + 1, 1);
      else layer.fillRect(left, top - (leaflet >> 1), 2, leaflet * 2);
      layer.fillStyle = rib;
      layer.fillRect(left, top, 1, 1);
    }
  }
}

function paintRidge(
  layer: CanvasRenderingContext2D,
  color: Color,
  topAt: (x: number) => number,
): void {
  layer.fillStyle = color;
  for (let x = 0; x < WIDTH; x++) layer.fillRect(x, Math.round(topAt(x)), 1, HEIGHT);
  layer.fillStyle = light(color, 0.1);
  for (let x = 0; x < WIDTH; x++) {
    const lit = Math.max(1, Math.round((topAt(x - 3) - topAt(x + 3)) * 2));
    layer.fillRect(x, Math.round(topAt(x)), 1, lit);
  }
}

function paintVolcano(layer: CanvasRenderingContext2D, color: Color): void {
  for (let down = 0; down < 110; down++) {
    const y = CRATER.y + down;
    const half = 10 + down * 0.5 + down ** 2 / 190 + smoothNoise(down / 5, 0) * 3;
    const streak = (from: number, width: number, fill: Color): void => {
      const sway = smoothNoise(down / 6, from * 9) * 6 - 3;
      layer.fillStyle = fill;
      if (width > 0)
        layer.fillRect(Math.round(CRATER.x + from * half + sway), y, Math.ceil(width), 1);
    };
    layer.fillStyle = color;
    layer.fillRect(Math.round(CRATER.x - half), y, Math.round(2 * half), 1);
    streak(-0.75, half * 0.3, light(color, 0.1));
    streak(-0.2, half * 0.14, light(color, 0.06));
    streak(0.35, half * 0.4, shade(color, 0.16));
    streak(-0.45, 4 - down / 7, '#f06a40');
    streak(0.1, 4 - down / 16, '#f06a40');
    streak(0.1, 2 - down / 20, '#ffc060');
  }
  layer.fillRect(CRATER.x - 10, CRATER.y - 1, 20, 2);
}

export const landscapeOf = memo((land: number): Sprite => {
  const { zenith, horizon, leaf } = LANDS[land];
  const layer = createLayer(WIDTH, HEIGHT);
  const haze = mix(zenith, horizon, 0.5);
  paintRidge(
    layer,
    mix(haze, horizon, 0.3),
    (x) => 108 + smoothNoise(x / 26, 0, land) * 40 + smoothNoise(x / 6, 1) * 6,
  );
  paintVolcano(layer, shade(haze, 0.35));
  [0.3, 0.6, 0.9].forEach((nearness, rank) => {
    const color = shade(mix(haze, leaf, nearness), 0.2 + nearness * 0.42);
    const ground = 170 + rank * 38;
    for (let tree = 0; tree < 9; tree++) {
      const x = Math.round((tree + noise(tree, rank, land) * 0.7) * 39);
      const crown = Math.round(ground - 8 - noise(rank, tree, land) * (18 + rank * 10));
      layer.fillStyle = color;
      for (let y = crown; y < ground + 12; y++)
        layer.fillRect(x + Math.round((y - crown) ** 2 / 300), y, 2 + rank - +(y % 4 < 1), 1);
      paintFern(layer, x, crown, 13 + rank * 6, color);
    }
    paintRidge(
      layer,
      color,
      (x) => ground + smoothNoise(x / 20, rank, land) * 12 - Math.abs(Math.sin(x / 4)) * 3,
    );
  });
  return layer.canvas;
});

/** The ferns at the pyramid's foot, which are drawn over it. */
export const undergrowthOf = memo((land: number): Sprite => {
  const layer = createLayer(WIDTH, HEIGHT);
  for (let fern = 0; fern < 8; fern++) {
    const size = fern % 7 ? 21 : 34;
    paintFern(layer, 14 + fern * 44, HEIGHT + 1, size + 4, shade(LANDS[land].leaf, 0.5));
    paintFern(layer, 12 + fern * 44, HEIGHT + 4, size, LANDS[land].leaf);
  }
  return layer.canvas;
});

export function drawBackdrop(context: CanvasRenderingContext2D, land: number, time: number): void {
  const drift = (start: number, speed: number): number =>
    ((start + time * speed) % (WIDTH + 100)) - 50;
  context.drawImage(skyOf(land), 0, 0);
  for (let cloud = 0; cloud < 4; cloud++) {
    drawSprite(context, cloudOf(land, cloud), drift(150 + cloud * 167, 2 + cloud), 22 + cloud * 24);
  }
  context.fillStyle = light(LANDS[land].zenith, 0.3);
  for (let puff = 0; puff < 7; puff++) {
    const age = (time / 9 + puff / 7) % 1;
    context.globalAlpha = 0.7 * (1 - age);
    fillDisc(
      context,
      CRATER.x + age * age * 30 + wave(age + puff / 3, 1) * 3,
      CRATER.y - age * 62,
      6 + age * 9,
    );
  }
  context.globalAlpha = 1;
  for (let bird = 0; bird < 3; bird++) {
    const sprite = pterosaurOf(land, frameAt(time + bird / 3, 2.5, 2));
    drawSprite(
      context,
      sprite,
      drift(140 - bird * 22, 11),
      56 + ((bird * 13) % 22) + wave(time + bird, 0.2) * 3,
    );
  }
  context.drawImage(landscapeOf(land), 0, 0);
}
