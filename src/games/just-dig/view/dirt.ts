/** A biome's undug dirt, and the ring of bedrock round it. Each is painted once. */
import { light, mix, shade } from '../../../graphics/color.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { bake, drawSprite } from '../../../graphics/sprite.js';
import { SIZE } from './layout.js';
import { LOOKS, type Biome } from './props/biomes.js';
import { stone } from './props/things.js';

const { width, height } = SIZE;
const STRATUM = 64;
/** Each square of this size holds at most one clod or relic. */
const PATCH = 19;

function paintStrata(layer: CanvasRenderingContext2D, { strata }: Biome, salt: number): void {
  strata.forEach((color, index) => {
    const tops = Array.from({ length: width / 2 }, (_, x) =>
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

function paintGrain(layer: CanvasRenderingContext2D, look: Biome, salt: number): void {
  for (const [index, tone] of ['#fff3c428', '#140a2c24'].entries()) {
    layer.fillStyle = tone;
    for (let speck = 0; speck < 1500; speck++) {
      const [x, y] = [noise(speck, index) * width, noise(speck, index, 1) * height];
      layer.fillRect(Math.floor(x), Math.floor(y), 1 + (speck % 2), 1);
    }
  }
  const relic = memo((kind: number, color: string) =>
    bake(look.relics[kind], {
      l: light(color, 0.3),
      d: shade(color, 0.3),
      c: mix(color, look.cover, 0.65),
    }),
  );
  for (let top = 0; top < height; top += PATCH) {
    const color = look.strata[Math.floor(top / STRATUM)];
    for (let left = 0; left < width; left += PATCH) {
      const [roll, across, down] = [0, 3, 6].map((draw) => noise(left, top, salt + draw));
      const kind = Math.floor(roll * 100) % 3;
      const [wide, high] = look.clod.map((length) => Math.ceil(length * (1 - kind / 4)));
      if (roll > 0.55) continue;
      const sprite = roll < 0.12 ? relic(kind, color) : stone(wide, high, color, 0.3, kind);
      drawSprite(layer, sprite, left + 12 * across, top + 12 * down);
    }
  }
}

function paintBedrock(
  layer: CanvasRenderingContext2D,
  { bedrock, cover }: Biome,
  biome: number,
): void {
  layer.strokeStyle = shade(bedrock, 0.7);
  layer.lineWidth = 26;
  layer.strokeRect(0, 0, width, height);
  for (const inset of [9, -1]) {
    const color = shade(bedrock, inset < 0 ? 0.35 : 0);
    for (let along = inset; along < height + 8; along += 16) {
      const salt = Math.floor(3 * noise(along, biome));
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
      const drip = 7 * smoothNoise(x / (3 + 2 * biome), coat >> 1, biome);
      layer.fillRect(x, 0, 1, Math.round([8, 7, 3, -1][coat] + drip * (coat > 2 ? 0.6 : 1)));
    }
  });
}

export const dirtOf = memo((biome: number) => {
  const layer = createLayer(width, height);
  paintStrata(layer, LOOKS[biome], biome);
  paintGrain(layer, LOOKS[biome], biome);
  // The dirt dims in steps toward the ring.
  layer.strokeStyle = '#140a2c12';
  for (const reach of [18, 22, 28, 38]) {
    layer.lineWidth = 2 * reach;
    layer.strokeRect(0, 0, width, height);
  }
  paintBedrock(layer, LOOKS[biome], biome);
  return layer.canvas;
});
