/** The sunrise behind the mine: sun, clouds, and hills that slide by at their own pace. */
import type { Point } from '../../../core/game.js';
import { light, mix, shade, type Color } from '../../../graphics/color.js';
import { fillDisc } from '../../../graphics/glow.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { backdropOf, type Skin } from '../../../graphics/skin.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import type { Sprite } from '../../../graphics/sprite.js';
import { fill } from './art/colors.js';
import { SIZE } from './layout.js';
import type { Palette } from './palette.js';

const HEIGHT = 180;
const WIDTH = 760;
const BAND = 4;
const SUN = '#fff3c4';
/** From far to near. `drift` is the share of the camera's move by which a range stays behind. */
const RANGES: readonly { color: Color; height: number; width: number; drift: number }[] = [
  { color: '#6a5cb0', height: 92, width: 60, drift: 0.88 },
  { color: '#35588c', height: 54, width: 70, drift: 0.72 },
  { color: '#1c4450', height: 34, width: 50, drift: 0.5 },
];

/** The sky's colour at a share of the way down to the horizon. */
function skyAt({ sky }: Palette, share: number): Color {
  const place = share * (sky.length - 1);
  return mix(sky[Math.floor(place)], sky[Math.ceil(place)], place % 1);
}

const daylight = memo((palette: Palette): Sprite => {
  const layer = createLayer(SIZE.width, HEIGHT);
  for (let y = 0; y < HEIGHT; y += BAND)
    fill(layer, skyAt(palette, y / HEIGHT), 0, y, SIZE.width, BAND);
  for (const radius of [72, 50, 34, 20]) {
    layer.fillStyle = radius > 20 ? '#ffcf7830' : SUN;
    fillDisc(layer, 62, 108, radius);
  }
  return layer.canvas;
});

/** Long and flat, and lit from below. */
const cloud = memo((palette: Palette, index: number): Sprite => {
  const layer = createLayer(64, 20);
  [SUN, skyAt(palette, 0.62)].forEach((color, lift) => {
    layer.fillStyle = color;
    for (let puff = 0; puff < 7; puff++) {
      const radius = 8 - 2 * Math.abs(puff - 3) + 5 * noise(puff, index);
      fillDisc(layer, 8 + 8 * puff + lift, 20 + lift, radius);
    }
  });
  fill(layer, SUN, 0, 19, 64, 1);
  return layer.canvas;
});

const range = memo((palette: Palette, index: number): Sprite => {
  const { height, width, drift } = RANGES[index];
  // No more of it than the camera can bring into view.
  const length = Math.ceil(SIZE.width + 40 + WIDTH * (1 - drift));
  const layer = createLayer(length, HEIGHT);
  const glow = skyAt(palette, 0.7);
  // The farther a range, the more it takes the colour of the air.
  const shadow = mix(RANGES[index].color, glow, 0.2 - 0.1 * index);
  const color = mix(shadow, glow, 0.5 - 0.15 * index);
  const fir = shade(shadow, 0.2);
  const sunlitSnow = light(glow, 0.2);
  const riseAt = (x: number): number =>
    height *
    (0.2 + 0.7 * smoothNoise(x / width, index, 2) + (index ? 0 : 0.12 * smoothNoise(x / 9, 0)));
  for (let x = 0; x < length; x++) {
    const rise = Math.round(riseAt(x));
    const top = HEIGHT - rise;
    const sunlit = Math.max(Math.round(5 + 2 * (riseAt(x + 6) - riseAt(x - 6))), 1);
    fill(layer, shadow, x, top, 1, rise);
    fill(layer, color, x, top, 1, sunlit);
    if (!index) {
      const snow = Math.max(Math.round(rise - 58 + 7 * smoothNoise(x / 3, 1)), 0);
      fill(layer, '#a898d8', x, top, 1, snow);
      fill(layer, sunlitSnow, x, top, 1, Math.min(snow, sunlit));
    } else if (noise(x, index) <= 0.06) {
      // A fir, a little way behind the brush so that the hill does not paint over it.
      for (let tier = 0; tier < 8 * index; tier++) {
        const reach = (tier >> 2) + ((tier % 4) >> 1);
        fill(layer, fir, x - 5 - reach, top + 5 - 8 * index + tier, 2 * reach + 1, 1);
      }
    }
  }
  return layer.canvas;
});

export function* prepareSky(palette: Palette): Generator<unknown> {
  for (const index of RANGES.keys()) yield range(palette, index);
}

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
    context.drawImage(cloud(palette, index), corner.x + Math.round(x) - 64, -190 + index * 17);
  }
  RANGES.forEach(({ drift }, index) => {
    context.drawImage(range(palette, index), Math.round(corner.x * drift) - 30, -HEIGHT);
  });
}

/** Draws the host's backdrop in place of the sky, if there is one. Its top row fills all above it. */
export function drawBackdrop(
  context: CanvasRenderingContext2D,
  skin: Skin,
  { x, y }: Point,
): boolean {
  const backdrop = backdropOf(skin, SIZE.width, HEIGHT);
  if (!backdrop) return false;
  if (y < -HEIGHT) context.drawImage(backdrop, 0, 0, SIZE.width, 1, x, y, SIZE.width, -HEIGHT - y);
  context.drawImage(backdrop, x, -HEIGHT);
  return true;
}
