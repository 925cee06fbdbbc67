/** Stones and gems. */
import { light, shade, type Color } from '../../../../graphics/color.js';
import { CLEAR, compose, grid, outline, plot, type Grid } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { noise } from '../../../../graphics/noise.js';
import { bake, ramp, type Palette } from '../../../../graphics/sprite.js';

export const INK = '#140a2c';
export const STONE = '#a9a4b8';
export const GEM = '#3df0b4';
const GEMS = [GEM, '#ffd23d', '#5ce1ff'];

/** Tones 0 (darkest) to 4 of a colour, and its outline. */
function tonesOf(color: Color, contrast: number): Palette {
  const tones = [-0.5, -0.25, 0, 0.3, 0.7].map((step) =>
    (step < 0 ? shade : light)(color, Math.abs(step) * contrast),
  );
  return { ...ramp('01234', tones), o: shade(color, 0.88 * contrast) };
}

/** A chipped, rounded stone, lit from the top left. */
function lump(width: number, height: number, salt: number): Grid {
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

const CRACK = grid(`....o.. ....o3. ...o3.. ..oo3.. .o3.o.. o3...oo o3..... .o.....`);

export const rockSprite = memo((salt: number) => {
  const art = compose(28, 27, [
    [lump(28, 27, salt), 0, 0],
    [CRACK, 11 + 2 * salt, 2 + salt],
  ]);
  return bake(outline(art), tonesOf(STONE, 1));
});

const CUT_GEM = grid(`
  ....44444333.... ...4434443322... ..443344433222.. .44333444332221. 4444444333322211
  3333244433211100 .33324443321100. ..333244321100.. ...3324432100... ....33243100....
  .....324310..... ......3320...... .......31.......`);

export const gemSprite = memo((biome: number) => bake(outline(CUT_GEM), tonesOf(GEMS[biome], 1.1)));
