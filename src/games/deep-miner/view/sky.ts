/** The daylight behind the mine: sun, clouds, and hills that slide by at their own pace. */
import type { Point } from '../../../core/game.js';
import { light, mix, shade, type Color } from '../../../graphics/color.js';
import { fillDisc } from '../../../graphics/glow.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import type { Sprite } from '../../../graphics/sprite.js';
import { fill, WHITE } from './art/ink.js';
import { SIZE } from './layout.js';
import type { Palette } from './palette.js';

const HEIGHT = 180;
const WIDTH = 760;
const BAND = 10;
const CLOUD_SHADOW = '#c6dcf5';
/** From far to near. `drift` is the share of the camera's move by which a range stays behind. */
const RANGES: readonly { color: Color; height: number; width: number; drift: number }[] = [
  { color: '#8fa8d8', height: 100, width: 60, drift: 0.88 },
  { color: '#62a79c', height: 52, width: 70, drift: 0.72 },
  { color: '#3f8a5c', height: 26, width: 50, drift: 0.5 },
];

const daylight = memo(({ sky: [zenith, horizon] }: Palette): Sprite => {
  const layer = createLayer(SIZE.width, HEIGHT);
  for (let y = 0; y < HEIGHT; y += BAND) {
    const color = light(mix(zenith, horizon, y / HEIGHT), (y / HEIGHT) ** 3);
    fill(layer, color, 0, y, SIZE.width, BAND);
  }
  for (const radius of [34, 24, 15]) {
    layer.fillStyle = radius > 15 ? '#fff3c424' : '#ffeb99';
    fillDisc(layer, 70, 72, radius);
  }
  return layer.canvas;
});

const cloud = memo((index: number): Sprite => {
  const layer = createLayer(64, 20);
  [CLOUD_SHADOW, WHITE].forEach((color, lift) => {
    layer.fillStyle = color;
    for (let puff = 0; puff < 5; puff++) {
      const radius = 10 - 2.5 * Math.abs(puff - 2) + 4 * noise(puff, index);
      fillDisc(layer, 12 + 10 * puff - lift, 19 - 3 * lift, radius);
    }
  });
  layer.globalCompositeOperation = 'source-atop';
  fill(layer, CLOUD_SHADOW, 0, 17, 64, 3);
  return layer.canvas;
});

const range = memo((index: number): Sprite => {
  const { color, height, width } = RANGES[index];
  const layer = createLayer(WIDTH, HEIGHT);
  const shadow = shade(color, 0.12);
  const riseAt = (x: number): number =>
    height *
    (0.2 + 0.7 * smoothNoise(x / width, index, 2) + (index ? 0 : 0.12 * smoothNoise(x / 9, 0)));
  for (let x = 0; x < WIDTH; x++) {
    const rise = Math.round(riseAt(x));
    const top = HEIGHT - rise;
    fill(layer, shadow, x, top, 1, rise);
    const sunlit = Math.max(Math.round(5 + 2 * (riseAt(x + 6) - riseAt(x - 6))), 1);
    const snow = Math.max(Math.round(rise - 64 + 7 * smoothNoise(x / 3, 1)), 0);
    fill(layer, color, x, top, 1, sunlit);
    fill(layer, '#c3d2f0', x, top, 1, snow);
    fill(layer, '#f4f8ff', x, top, 1, Math.min(snow, sunlit));
    if (!index || noise(x, index) > 0.06) continue;
    // A fir, a little way behind the brush so that the hill does not paint over it.
    for (let tier = 0; tier < 8 * index; tier++) {
      const reach = (tier >> 2) + ((tier % 4) >> 1);
      fill(layer, shade(color, 0.28), x - 5 - reach, top + 5 - 8 * index + tier, 2 * reach + 1, 1);
    }
  }
  return layer.canvas;
});

export function drawSky(
  context: CanvasRenderingContext2D,
  palette: Palette,
  corner: Point,
  time: number,
): void {
  if (corner.y < -HEIGHT)
    fill(context, palette.sky[0], corner.x, corner.y, SIZE.width, -HEIGHT - corner.y);
  context.drawImage(daylight(palette), corner.x, -HEIGHT);
  for (let index = 0; index < 6; index++) {
    const x = (index * 137 + time * (2 + (index % 3)) + WIDTH - corner.x / 10) % (SIZE.width + 128);
    context.drawImage(cloud(index), corner.x + Math.round(x) - 64, -150 + ((index * 23) % 60));
  }
  RANGES.forEach(({ drift }, index) => {
    context.drawImage(range(index), Math.round(corner.x * drift) - 30, -HEIGHT);
  });
}
