import {
  CLEAR,
  grid,
  lean,
  letterAt,
  outline,
  plot,
  widthOf,
  type Grid,
} from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import { EMERALD, GOLD, INK, PAINT, SACKING } from './colors.js';

/** Frames in which a glint crosses a treasure. Frame 0 has none. */
export const GLINT_FRAMES = 8;

const GEM = grid(`
  ...555555443...
  ..5ww54444322..
  .5ww5444443222.
  554454444432221
  445555555544211
  .3324444422111.
  ..32344432111..
  ...323443211...
  ....2343211....
  .....24321.....
  ......331......
  .......2.......
`);

const BAG = grid(`
  ......4534........
  ....dd3443dc.b....
  ....cddcccccbb....
  .....cdcbcbba.....
  ......rrrqqp......
  .....cdcbcbbqp....
  ...cdddcccccbbq...
  ..cdddccccccccbb..
  .cdddcc1111ccccbb.
  .cddcc154431cccbb.
  cddcc15423321ccbba
  cdccc14423321ccbba
  cdccc14323321cbbba
  ccccc13323221cbbba
  bccccc132221cbbbaa
  .bccccc1111bbbbaa.
  ..abbbbbbbbbbaaa..
  ....aaaaaaaaaa....
`);

const HEAP = grid(`
  ........4554........
  .......455443.......
  ......41233215......
  ....45541445541.....
  ...455443455443.....
  ...1233214123321....
  ..4554145541445543..
  .455443554434554433.
  .123321233211233221.
  45541445541455414543
  54443354443544433432
  23322123322123322121
`);

const CHERRY = grid(`
  ..........ff.eeee.
  .........fffeeeef.
  .......ff.f.efff..
  ......f...f.......
  .....f....f.......
  ....f......f......
  ..qrfrq....f......
  .qrwrrqq.qrfrq....
  qrwwrqqqprwrrqq...
  qrrrqqqprwwrqqqp..
  qqqqqqqprrrqqqqp..
  qqqqqqppqqqqqqqp..
  .pqqqpppqqqqqqpp..
  ..pppp..pqqqqpp...
  .........ppppp....
`);

/** Whitens a slanting band, further to the right with each frame. */
function glinting(art: Grid, frame: number): Grid {
  if (frame === 0) return art;
  const band = ((widthOf(art) + art.length) * frame) / GLINT_FRAMES;
  return plot(widthOf(art), art.length, (x, y) => {
    const letter = letterAt(art, x, y);
    return letter !== CLEAR && Math.abs(x + y - band) < 1.5 ? 'w' : letter;
  });
}

export const emeraldSprite = memo((glint: number): Sprite =>
  bake(outline(glinting(GEM, glint)), { ...INK, ...ramp('12345', EMERALD), o: '#06262e' }),
);

/** A bag whose neck leans `tilt` pixels to the right. */
export const bagSprite = memo((tilt: number): Sprite =>
  bake(outline(lean(BAG, tilt)), {
    ...INK,
    ...ramp('12345', GOLD),
    ...ramp('abcd', SACKING),
    ...ramp('pqr', PAINT),
  }),
);

export const goldSprite = memo((glint: number): Sprite =>
  bake(outline(glinting(HEAP, glint)), { ...INK, ...ramp('12345', GOLD) }),
);

export const cherrySprite = memo((): Sprite =>
  bake(outline(CHERRY), {
    ...INK,
    ...ramp('pqref', ['#b0123f', '#ff2a4d', '#ff8f8f', '#a4f55c', '#4cb944']),
  }),
);
