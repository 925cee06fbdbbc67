/** One way to colour all of the art: digits are tones of its own colour, and letters are shared. */
import { light, mix, shade, type Color } from '../../../../graphics/color.js';
import { grid, outline, type Grid } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp, type Palette, type Sprite } from '../../../../graphics/sprite.js';

export const INK = '#140a2c';
export const WHITE = '#ffffff';
export const GOLD = '#ffc93c';
export const FIRE = '#ff6a24';
export const RED = '#e8404a';
export const GLASS = '#8fe3f5';
export const STEEL = '#8b93b3';
/** The rig's. */
export const PAINT = '#ffb524';

/** `1` to `5` run from dark to light, and `3` is `color` itself. */
export function inksOf(color: Color): Palette {
  return {
    ...ramp('12345', [
      shade(color, 0.6),
      shade(color, 0.3),
      color,
      light(color, 0.35),
      mix(color, WHITE, 0.72),
    ]),
    ...ramp('owyfrgGdsS', [
      INK,
      WHITE,
      GOLD,
      FIRE,
      RED,
      GLASS,
      '#48a5d6',
      '#434668',
      STEEL,
      '#d5dcee',
    ]),
  };
}

/** Outlines and bakes art. */
export function inked(art: Grid, color: Color): Sprite {
  return bake(outline(art), inksOf(color));
}

export const spriteOf = memo((art: string, color: Color): Sprite => inked(grid(art), color));

export function fill(
  context: CanvasRenderingContext2D,
  color: Color,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  context.fillStyle = color;
  context.fillRect(x, y, width, height);
}
