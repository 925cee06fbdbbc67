/** A biome's undug dirt, and the ring of bedrock round it. Each is painted once. */
import { times } from '../../../core/math.js';
import { light, shade } from '../../../graphics/color.js';
import { CLEAR, plot, type Grid } from '../../../graphics/grid.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { bake, drawSprite, type Sprite } from '../../../graphics/sprite.js';
import { SIZE } from './layout.js';
import type { Biome } from './palette.js';
import { FOSSIL_SIZE, type Fossil } from './props/fossils.js';
import { stone } from './props/stones.js';

const { width, height } = SIZE;
const STRATUM = 64;
/** Each square of this size holds at most one clod or relic. */
const PATCH = 19;
/** The speckle repeats after this many pixels. */
const GRAIN = 96;
const RELIEF = { l: '#fff3c4', d: '#140a2c' };
const FOSSIL_PLACES = [
  { x: 62, y: 68 },
  { x: 326, y: 166 },
  { x: 270, y: 300 },
  { x: 70, y: 236 },
  { x: 132, y: 400 },
  { x: 326, y: 398 },
];

function paintStrata(layer: CanvasRenderingContext2D, { strata, index: salt }: Biome): void {
  strata.forEach((color, index) => {
    const tops = times(width / 2, (x) =>
      index
        ? index * STRATUM -
          22 +
          34 * smoothNoise(x / 36, index, salt) +
          4 * Math.abs(Math.sin(x / 3 + index))
        : 0,
    );
    const bands = [
      [shade(color, 0.14), -2],
      [light(color, 0.14), 0],
      [color, 2],
      [shade(color, 0.05), 30],
      [color, 38],
      [shade(color, 0.07), 46],
    ] as const;
    for (const [tone, drop] of bands) {
      layer.fillStyle = tone;
      layer.beginPath();
      tops.forEach((top, x) => {
        const sag = drop > 2 ? 14 * smoothNoise(x / 14, index, drop) - 7 : 0;
        const y = Math.round(top + drop + sag);
        layer.lineTo(2 * x, y);
        layer.lineTo(2 * x + 2, y);
      });
      const bottom = Math.min(height, (index + 1.5) * STRATUM);
      layer.lineTo(width, bottom);
      layer.lineTo(0, bottom);
      layer.fill();
    }
  });
}

const grain = memo(() =>
  bake(
    plot(GRAIN, GRAIN, (x, y) => {
      const roll = noise((x + y) >> 1, y);
      return roll < 0.012 ? 'l' : roll > 0.988 ? 'd' : CLEAR;
    }),
    RELIEF,
  ),
);

function paintGrain(layer: CanvasRenderingContext2D): void {
  layer.globalAlpha = 0.15;
  for (let top = 0; top < height; top += GRAIN)
    for (let left = 0; left < width; left += GRAIN) layer.drawImage(grain(), left, top);
  layer.globalAlpha = 1;
}

/** Lit where it stands out, with a shadow below and to the right. */
function emboss(fossil: Fossil): Grid {
  const middle = FOSSIL_SIZE / 2;
  return plot(FOSSIL_SIZE, FOSSIL_SIZE, (x, y) =>
    fossil(x - middle, y - middle) ? 'l' : fossil(x - middle - 1, y - middle - 2) ? 'd' : CLEAR,
  );
}

/** Everything here is see-through, so that one sprite suits every stratum. */
function paintFinds(layer: CanvasRenderingContext2D, biome: Biome): void {
  const salt = biome.index;
  const relics = biome.relics.map((art) => bake(art, { ...RELIEF, c: biome.cover }));
  const fossils = biome.fossils.map((fossil) => bake(emboss(fossil), RELIEF));
  layer.globalAlpha = 0.2;
  FOSSIL_PLACES.forEach(({ x, y }, index) =>
    drawSprite(layer, fossils[index % fossils.length], x, y),
  );
  layer.globalAlpha = 0.33;
  for (let top = 0; top < height; top += PATCH) {
    for (let left = 0; left < width; left += PATCH) {
      const roll = noise(left, top, salt);
      const [x, y] = [
        left + 12 * noise(left, top, salt + 3),
        top + 12 * noise(left, top, salt + 6),
      ];
      if (roll > 0.5 || FOSSIL_PLACES.some((at) => Math.hypot(at.x - x, at.y - y) < 26)) continue;
      const kind = Math.floor(roll * 100) % 3;
      const [wide, high] = biome.clod.map((length) => Math.ceil(length * (1 - kind / 4)));
      drawSprite(
        layer,
        roll < 0.08 ? relics[kind] : stone(wide, high, biome.strata[3], 1, kind),
        x,
        y,
      );
    }
  }
  layer.globalAlpha = 1;
}

/** The dirt dims in steps toward the ring. */
function paintDimming(layer: CanvasRenderingContext2D): void {
  layer.strokeStyle = '#140a2c12';
  for (const reach of [18, 22, 28, 38]) {
    layer.lineWidth = 2 * reach;
    layer.strokeRect(0, 0, width, height);
  }
}

function paintBedrock(layer: CanvasRenderingContext2D, { bedrock, cover, index }: Biome): void {
  layer.strokeStyle = shade(bedrock, 0.7);
  layer.lineWidth = 26;
  layer.strokeRect(0, 0, width, height);
  for (const inset of [9, -1]) {
    const color = shade(bedrock, inset < 0 ? 0.35 : 0);
    for (let along = inset; along < height + 8; along += 16) {
      const salt = Math.floor(3 * noise(along, index));
      const [long, short] = [15 + 2 * salt, 13 - salt];
      for (const x of [inset, width - inset])
        drawSprite(layer, stone(short, long, color, 0.7, salt), x, along);
      for (const y of [inset, height - inset])
        drawSprite(layer, stone(long, short, color, 0.7, salt), along, y);
    }
  }
  // The cover drips over the top of the ring.
  [shade(cover, 0.8), shade(cover, 0.3), cover, light(cover, 0.4)].forEach((tone, coat) => {
    layer.fillStyle = tone;
    for (let x = 0; x < width; x++) {
      const drip = 7 * smoothNoise(x / (3 + 2 * index), coat >> 1, index);
      layer.fillRect(x, 0, 1, Math.round([8, 7, 3, -1][coat] + drip * (coat > 2 ? 0.6 : 1)));
    }
  });
}

const PAINT_PASSES = [paintStrata, paintGrain, paintFinds, paintDimming, paintBedrock];

const workOn = memo((biome: Biome) => {
  const layer = createLayer(width, height, false);
  return { layer, coats: PAINT_PASSES.map((paint) => () => paint(layer, biome)) };
});

/** Adds one coat, so that the work can be spread over frames, and tells whether any is left. */
export function paintNextPass(biome: Biome): boolean {
  const { coats } = workOn(biome);
  coats.shift()?.();
  return coats.length > 0;
}

export function dirtOf(biome: Biome): Sprite {
  while (paintNextPass(biome));
  return workOn(biome).layer.canvas;
}
