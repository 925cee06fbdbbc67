/** The dark of the deep, and the rig's lamp in it, which between them lead the eye to the rig. */
import { dx, LEFT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { clamp } from '../../../core/math.js';
import { fillDisc } from '../../../graphics/glow.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { drawSprite, type Sprite } from '../../../graphics/sprite.js';
import type { Size } from '../../../graphics/renderer.js';
import type { MinerState } from '../sim/state.js';
import { fill, INK } from './art/colors.js';
import { SIZE, TILE } from './layout.js';

/** In metres: the dark begins once the sky is out of view, and is whole at the second. */
const DUSK = [4, 24];
const DARKEST = 0.42;
const RINGS = 9;
const BEAM_LENGTH = 66;

/** Twice the picture's size, so that it covers the picture wherever the rig is. */
const darkness = memo((height: number): Sprite => {
  const { width } = SIZE;
  const layer = createLayer(2 * width, 2 * height);
  fill(layer, INK, 0, 0, 2 * width, 2 * height);
  layer.globalCompositeOperation = 'destination-out';
  for (let ring = RINGS; ring > 0; ring--) {
    layer.globalAlpha = 1 / ring;
    fillDisc(layer, width, height, 44 + 18 * ring);
  }
  return layer.canvas;
});

const beam = memo((isLeft: boolean): Sprite => {
  const layer = createLayer(BEAM_LENGTH, BEAM_LENGTH);
  for (let along = 0; along < BEAM_LENGTH; along++) {
    layer.globalAlpha = Math.ceil(6 * (1 - along / BEAM_LENGTH)) / 36;
    for (const half of [2 + (along >> 1), 1 + (along >> 2)]) {
      const x = isLeft ? BEAM_LENGTH - 1 - along : along;
      fill(layer, '#ffe9a8', x, BEAM_LENGTH / 2 - half, 1, 2 * half);
    }
  }
  return layer.canvas;
});

export function drawLamp(
  context: CanvasRenderingContext2D,
  { rig, deathCause, fuel }: Readonly<MinerState>,
  { x, y }: Point,
  { height }: Size,
): void {
  const strength = clamp((y / TILE - DUSK[0]) / (DUSK[1] - DUSK[0]), 0, 1);
  if (strength === 0) return;
  context.globalAlpha = DARKEST * strength;
  drawSprite(context, darkness(height > SIZE.height ? 2 * SIZE.height : SIZE.height), x, y);
  context.globalAlpha = strength;
  if (!deathCause && fuel > 0) {
    const ahead = dx(rig.facing) * (BEAM_LENGTH / 2 + 11);
    drawSprite(context, beam(rig.facing === LEFT), x + ahead, y - 6);
  }
  context.globalAlpha = 1;
}
