/** The world behind the pyramid, from far to near. */
import { times } from '../../../../core/math.js';
import { light, mix, shade, type Color } from '../../../../graphics/color.js';
import { fillDisc } from '../../../../graphics/glow.js';
import { createLayer } from '../../../../graphics/layer.js';
import { memo } from '../../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../../graphics/noise.js';
import { wave } from '../../../../graphics/animation.js';
import { drawSprite, type Sprite } from '../../../../graphics/sprite.js';
import { backdropOf, type Skin } from '../../../../graphics/skin.js';
import { SIZE, SKY_HEIGHT } from '../layout.js';
import type { Land } from '../palette.js';
import { animateLandmark, paintLandmark } from './landmarks.js';
import { treeSprite, undergrowthOf } from './plants.js';
import { drawSky, skyOf } from './sky.js';
import { drawWeather } from './weather.js';

const RIDGE_STEP = 2;
const TREES = { count: 9, gap: 39 };

function hazeOf(land: Land): Color {
  return mix(land.zenith, land.horizon, 0.5);
}

/** Fills all below a skyline, and lights the slopes that face left. */
function paintRidge(
  layer: CanvasRenderingContext2D,
  color: Color,
  topAt: (x: number) => number,
): void {
  const tops = times(SIZE.width / RIDGE_STEP, (at) => topAt(at * RIDGE_STEP));
  layer.fillStyle = color;
  tops.forEach((top, at) => layer.fillRect(at * RIDGE_STEP, Math.round(top), RIDGE_STEP, 60));
  layer.fillRect(0, Math.round(Math.max(...tops)), SIZE.width, SIZE.height);
  layer.fillStyle = light(color, 0.1);
  tops.forEach((top, at) => {
    const lit = Math.max(1, Math.round((top - (tops[at + 2] ?? top)) * 3));
    layer.fillRect(at * RIDGE_STEP, Math.round(top), RIDGE_STEP, lit);
  });
}

const mountainsOf = memo((land: Land): Sprite => {
  const layer = createLayer(SIZE.width, SKY_HEIGHT);
  paintRidge(
    layer,
    mix(hazeOf(land), land.horizon, 0.3),
    (x) => 108 + smoothNoise(x / 26, 0, land.index) * 40 + smoothNoise(x / 6, 1) * 6,
  );
  paintLandmark(layer, land, shade(hazeOf(land), 0.35));
  return layer.canvas;
});

const woodsOf = memo((land: Land): Sprite => {
  const { leaf, tree } = land;
  const layer = createLayer(SIZE.width, SIZE.height);
  [0.3, 0.6, 0.9].forEach((nearness, rank) => {
    const color = shade(mix(hazeOf(land), leaf, nearness), 0.2 + nearness * 0.42);
    const ground = 170 + rank * 38;
    const sprite = treeSprite(tree, 13 + rank * 6, color);
    for (let count = 0; count < TREES.count; count++) {
      const x = (count + noise(count, rank, land.index) * 0.7) * TREES.gap;
      drawSprite(layer, sprite, x, ground - 4 - noise(rank, count, land.index) * (16 + rank * 10));
    }
    const bushiness = tree === 'palm' ? 3 : 0;
    paintRidge(
      layer,
      color,
      (x) =>
        ground + smoothNoise(x / 28, rank, land.index) * 14 - Math.abs(Math.sin(x / 4)) * bushiness,
    );
  });
  return layer.canvas;
});

/** A giant that browses behind the woods. `stoop` is how many pixels it has lowered its head. */
const sauropodOf = memo((land: Land, stoop: number): Sprite => {
  const layer = createLayer(96, 84);
  const stone = shade(hazeOf(land), 0.27);
  // The first coat shows only as a lit edge.
  [light(stone, 0.2), stone].forEach((color, coat) => {
    layer.fillStyle = color;
    const blob = (x: number, y: number, radius: number): void =>
      fillDisc(layer, x + coat, y + coat, radius);
    for (let share = 0; share < 1; share += 0.07)
      blob(
        44 + 16 * Math.sqrt(share) + stoop * share ** 2,
        66 - (58 - stoop) * share,
        8 - 5 * share,
      );
    blob(62 + stoop, 8 + stoop, 5);
    blob(68 + stoop, 10 + stoop, 3);
    blob(34, 76, 18);
    blob(20, 82, 16);
  });
  layer.fillStyle = light(stone, 0.6);
  layer.fillRect(64 + stoop, 7 + stoop, 1, 1);
  return layer.canvas;
});

/** Paints a land ahead of time, so that no one frame paints all of a new round. */
export function* prepareScenery(land: Land): Generator<unknown> {
  for (const layerOf of [skyOf, mountainsOf, woodsOf, undergrowthOf]) yield layerOf(land);
}

function drawDistance(context: CanvasRenderingContext2D, land: Land, time: number): void {
  drawSky(context, land, time);
  context.drawImage(mountainsOf(land), 0, 0);
  animateLandmark(context, land, time);
  if (land.tree === 'palm')
    context.drawImage(sauropodOf(land, Math.round(3 + 3 * wave(time, 0.12))), -14, 100);
}

export function drawScenery(
  context: CanvasRenderingContext2D,
  land: Land,
  time: number,
  skin: Skin,
): void {
  const backdrop = backdropOf(skin, SIZE.width, SKY_HEIGHT);
  if (backdrop) context.drawImage(backdrop, 0, 0);
  else drawDistance(context, land, time);
  context.drawImage(woodsOf(land), 0, 0);
  drawWeather(context, land.weather, time);
}
