/** The gem, with a band of light that sweeps across its facets. */
import { mix, shade } from '../../../../graphics/color.js';
import { CLEAR, grid, letterAt, outline, plot, widthOf } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp } from '../../../../graphics/sprite.js';
import { INK, WHITE } from '../art/stamps.js';
import type { Biome } from '../palette.js';

/** In frame 0 the light has not reached it. */
export const SHINE_FRAMES = 7;

const CUT = grid(`
  .....444444444433.....
  ....44333433332322....
  ...4444334333323222...
  ..444444343332332221..
  .44444443333333222211.
  4444444333333333221111
  3334444444444443332222
  2222221333333322110000
  .22222133333322111000.
  ..222221333332110000..
  ...2222133332211000...
  ....22221333211000....
  .....222133321100.....
  ......2221321100......
  .......22132100.......
  ........213210........
  .........2320.........
  ..........31..........`);

export const gem = memo((biome: Biome, frame: number) => {
  const color = biome.gem;
  const tones = [shade(color, 0.42), shade(color, 0.2), color, mix(color, WHITE, 0.5), WHITE];
  const art = plot(widthOf(CUT), CUT.length, (x, y) => {
    const letter = letterAt(CUT, x, y);
    const isLit = frame > 0 && Math.abs(x + y - 5 * frame) < 3;
    return isLit && letter !== CLEAR ? String(Math.min(4, +letter + 2)) : letter;
  });
  return bake(outline(outline(art), 'r'), { ...ramp('01234', tones), o: INK, r: tones[3] });
});
