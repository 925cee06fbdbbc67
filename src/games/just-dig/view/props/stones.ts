/** Chipped stones of any size, for clods, bedrock and boulders. */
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
  return plot(width, height, (x, y) => {
    const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    let [reach, facet] = [0, 0];
    for (let side = 0; side < 9; side++) {
      const angle = 0.7 * side + 0.4 * noise(side, salt);
      const along = across * Math.cos(angle) + down * Math.sin(angle);
      if (along > reach) [reach, facet] = [along, angle];
    }
    if (reach > 0.96) return CLEAR;
    const lit = reach > 0.56 ? 1.8 - 1.8 * Math.sin(facet + 0.6) : 2.2 - 0.9 * (across + down);
    return String(Math.round(lit - (noise(x, y, salt) < 0.06 && lit > 1 ? 1 : 0)));
  });
}

export const stone = memo(
  (width: number, height: number, color: Color, contrast: number, salt: number) =>
    bake(outline(lump(width, height, salt)), tonesOf(color, contrast)),
);
