import { light, mix, shade, type Color } from '../../../../graphics/color.js';
import { CLEAR, outline, plot, type Grid } from '../../../../graphics/grid.js';
import { ramp, type Palette } from '../../../../graphics/sprite.js';

export const INK = '#1a0f2e';
export const WHITE = '#ffffff';
export const GOLD = '#ffdc4a';
export const RED = '#f02c48';
export const GREEN = '#30d070';
export const ICE = '#b8f0ff';

/** A creature's frames 0 and 1 are idle, and this one is in the air. */
export const AIRBORNE = 2;

/** Dark, middle, light and highlight of one colour. */
export function tonesOf(color: Color): Color[] {
  return [shade(color, 0.48), shade(color, 0.22), color, light(color, 0.5)];
}

/** The cast's letters: `dmlh` hide, `eafg` trim, `cb` belly, `zy` horn, `wk` eye, `r` blush. */
export function bodyPaletteOf(hide: Color, trim: Color, belly = '#ffe9a8'): Palette {
  return {
    ...ramp('dmlh', tonesOf(hide)),
    ...ramp('eafg', tonesOf(trim)),
    ...ramp('cb', [shade(belly, 0.25), belly]),
    ...ramp('zywkor', ['#d0b48c', '#fff8e0', WHITE, INK, INK, '#ff8098']),
  };
}

/** A dark outline in a pale one, which shows against any rock, even to eyes that see no hue. */
export function rimmed(art: Grid): Grid {
  return outline(outline(art), 'y');
}

export function frozen(palette: Palette): Palette {
  const chill = (color: Color): Color => (color === INK ? '#1c3c78' : mix(color, '#90e8ff', 0.62));
  return Object.fromEntries(Object.entries(palette).map(([key, color]) => [key, chill(color)]));
}

/** An oval in `dmlh`, lit from the top left. `taper` narrows its top; `mark` may repaint a pixel. */
export function orb(
  width: number,
  height: number,
  taper = 0,
  mark?: (x: number, y: number, tone: number) => string | false,
): Grid {
  return plot(width, height, (x, y) => {
    const down = (2 * y + 1) / height - 1;
    const right = ((2 * x + 1) / width - 1) / (1 + taper * (down - 0.4));
    if (Math.hypot(right, down) > 1.02) return CLEAR;
    const dimness = Math.hypot(right + 0.35, down + 0.45);
    const tone = [1.25, 0.9, 0.32].filter((limit) => dimness < limit).length;
    return mark?.(x, y, tone) || 'dmlh'[tone];
  });
}
