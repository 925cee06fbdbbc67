/** The one great mountain of each land, and what moves on it. */
import { light, mix, shade, type Color } from '../../../../graphics/color.js';
import { fillDisc } from '../../../../graphics/glow.js';
import { createLayer } from '../../../../graphics/layer.js';
import { memo } from '../../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../../graphics/noise.js';
import { wave } from '../../../../graphics/animation.js';
import { drawSprite, type Sprite } from '../../../../graphics/sprite.js';
import type { Land, Landmark } from '../palette.js';

const SUMMIT = { x: 284, y: 84 };
const HEIGHT = 110;
const LAVA = { rim: '#f06a40', core: '#ffc060' };
const FOAM = '#d8f4ff';
const FALLS = { left: SUMMIT.x + 4, width: 11 };

const cliff = (down: number): number => 24 + Math.min(down, 4) + Math.max(down / 9, down - 44);

/** Half a mountain's width, so many pixels below its summit. */
const PROFILES: Record<Landmark, (down: number) => number> = {
  volcano: (down) => 10 + down * 0.5 + down ** 2 / 190,
  peak: (down) => down * 0.8,
  mesa: cliff,
  falls: cliff,
};

export function paintLandmark(layer: CanvasRenderingContext2D, land: Land, stone: Color): void {
  const { landmark, leaf } = land;
  for (let down = 0; down < HEIGHT; down++) {
    const half = PROFILES[landmark](down) + smoothNoise(down / 5, 0) * 3;
    /** `from` runs from -1 at the left slope to 1 at the right. */
    const streak = (from: number, width: number, fill: Color, sways = true): void => {
      const sway = sways ? (smoothNoise(down / 6, from * 9) - 0.5) * Math.min(6, down / 2) : 0;
      const left = Math.round(SUMMIT.x + from * half + sway);
      layer.fillStyle = fill;
      if (width > 0) layer.fillRect(left, SUMMIT.y + down, Math.ceil(width), 1);
    };
    let color = stone;
    if (landmark === 'peak' && down < 26) color = mix(stone, FOAM, 0.62);
    else if (landmark === 'falls' && down < 5) color = mix(stone, leaf, 0.7);
    else if (landmark === 'mesa' && noise(down >> 2, 0) < 0.4) color = light(stone, 0.1);
    streak(-1, 2 * half, color, false);
    streak(-0.75, half * 0.3, light(color, 0.1));
    streak(-0.2, half * 0.14, light(color, 0.06));
    streak(0.3, half * 0.5, shade(color, 0.16));
    if (landmark === 'peak' && down >= 26)
      for (const from of [-0.95, -0.5, 0, 0.55])
        streak(from, 11 - (down - 26) * (0.9 + from / 2), mix(stone, FOAM, 0.62 - from / 6));
    if (landmark !== 'volcano') continue;
    streak(-0.45, 4 - down / 7, LAVA.rim);
    streak(0.1, 4 - down / 16, LAVA.rim);
    streak(0.1, 2 - down / 20, LAVA.core);
    if (down < 2) streak(-0.9, 1.8 * half, down ? LAVA.rim : LAVA.core, false);
  }
}

const puffOf = memo(({ zenith }: Land, radius: number): Sprite => {
  const layer = createLayer(2 * radius, 2 * radius);
  layer.fillStyle = light(zenith, 0.3);
  fillDisc(layer, radius, radius, radius);
  return layer.canvas;
});

function drawSmoke(context: CanvasRenderingContext2D, land: Land, time: number): void {
  for (let puff = 0; puff < 7; puff++) {
    const age = (time / 9 + puff / 7) % 1;
    const x = SUMMIT.x + age * age * 30 + wave(age + puff / 3, 1) * 3;
    context.globalAlpha = Math.min(8 * age, 0.7 * (1 - age));
    drawSprite(context, puffOf(land, Math.round(6 + age * 9)), x, SUMMIT.y - 6 - age * 56);
  }
  context.globalAlpha = 1;
}

function drawWaterfall(context: CanvasRenderingContext2D, color: Color, time: number): void {
  context.fillStyle = mix(color, FOAM, 0.4);
  context.fillRect(FALLS.left, SUMMIT.y, FALLS.width, HEIGHT);
  context.fillStyle = mix(color, FOAM, 0.8);
  for (let streak = 0; streak < 2 * FALLS.width; streak++) {
    const share = (time / 3 + noise(streak, 0)) % 1;
    const top = SUMMIT.y + Math.round(share ** 1.5 * (HEIGHT - 12));
    context.fillRect(FALLS.left + (streak >> 1), top, 1, 3 + Math.round(9 * share));
  }
}

export function animateLandmark(context: CanvasRenderingContext2D, land: Land, time: number): void {
  const { landmark, zenith } = land;
  if (landmark === 'volcano') drawSmoke(context, land, time);
  if (landmark === 'falls') drawWaterfall(context, zenith, time);
}
