/** Warnings. Each has a shape of its own, so that none depends on its colour. */
import { dx, dy, type Direction } from '../../../../core/direction.js';
import type { Color } from '../../../../graphics/color.js';
import { CLEAR, outline, plot } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, type Sprite } from '../../../../graphics/sprite.js';
import { INK, WHITE } from '../art/stamps.js';

export const WARNING = { nib: '#ff4d5e', puffin: '#ffa030', mottle: '#ff6fcf', rock: '#ffe14d' };
export const SAFE = '#8ffcff';
export const DIAL_STEPS = 16;

/** `letter` is asked about each pixel's place from the centre: `#` is the colour, and `w` white. */
function sign(size: number, color: Color, letter: (x: number, y: number) => string): Sprite {
  const half = (size - 1) / 2;
  const art = plot(size, size, (x, y) => letter(x - half, y - half));
  return bake(outline(art), { '#': color, w: WHITE, o: INK });
}

/** A ring whose thick, white-edged part runs out clockwise. */
export const dial = memo((color: Color, stepsLeft: number) =>
  sign(42, color, (x, y) => {
    const radius = Math.hypot(x, y);
    const isLeft = Math.atan2(x, y) / (2 * Math.PI) + 0.5 < stepsLeft / DIAL_STEPS;
    if (radius < 16.4 || radius > (isLeft ? 21 : 17.7)) return CLEAR;
    return radius > 19.7 ? 'w' : '#';
  }),
);

/** Two rows of teeth, `gap` pixels from the middle. */
export const jaws = memo((gap: number) =>
  sign(32, WARNING.nib, (x, y) => {
    const depth = Math.abs(y) - gap + (x * x) / 60;
    if (Math.abs(x) > 12 || depth > 7) return CLEAR;
    if (depth > 5) return '#';
    return depth > 1.8 * Math.abs((Math.abs(x) % 6) - 3) - 0.5 ? 'w' : CLEAR;
  }),
);

export const chevron = memo((color: Color, facing: Direction) =>
  sign(14, color, (x, y) => {
    const aside = Math.abs(x * dy(facing) + y * dx(facing));
    const depth = x * dx(facing) + y * dy(facing) + aside;
    return depth < 2 || depth > 5 ? CLEAR : depth > 4 ? 'w' : '#';
  }),
);
