/** Chipped stones of any size, for clods, bedrock and boulders. */
import { times } from '../../../../core/math.js';
import { light, shade, type Color } from '../../../../graphics/color.js';
import { CLEAR, outline, plot, type Grid } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { noise } from '../../../../graphics/noise.js';
import { bake, ramp, type Palette } from '../../../../graphics/sprite.js';

/** Tones 0 (darkest) to 4 of a colour, and its outline. */
export function tonesOf(color: Color, contrast: number): Palette {
  const tones = [-0.5, -0.25, 0, 0.3, 0.7].map((step) =>
    (step < 0 ? shade : light)(color, Math.abs(step) * contrast),
  );
  return { ...ramp('01234', tones), o: shade(color, 0.88 * contrast) };
}

/** A chipped, rounded stone, lit from the top left. */
export function lump(width: number, height: number, salt: number): Grid {
  const sides = times(9, (side) => {
    const angle = 0.7 * side + 0.4 * noise(side, salt);
    return { cos: Math.cos(angle), sin: Math.sin(angle), tone: 1.8 - 1.8 * Math.sin(angle + 0.6) };
  });
  return plot(width, height, (x, y) => {
    const across = (2 * x + 1) / width - 1;
    const down = (2 * y + 1) / height - 1;
    let reach = 0;
    let facet = 0;
    for (const { cos, sin, tone } of sides) {
      const along = across * cos + down * sin;
      if (along <= reach) continue;
      reach = along;
      facet = tone;
    }
    if (reach > 0.96) return CLEAR;
    const lit = reach > 0.56 ? facet : 2.2 - 0.9 * (across + down);
    return String(Math.round(lit - (noise(x, y, salt) < 0.06 && lit > 1 ? 1 : 0)));
  });
}

export const stone = memo(
  (width: number, height: number, color: Color, contrast: number, salt: number) =>
    bake(outline(lump(width, height, salt)), tonesOf(color, contrast)),
);
