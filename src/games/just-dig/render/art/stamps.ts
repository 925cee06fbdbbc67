/** The colours, eyes and comic marks that the whole picture shares. */
import { grid } from '../../../../graphics/grid.js';

export const INK = '#1c0f2e';
export const WHITE = '#ffffff';
export const GOLD = '#ffc933';
export const ORANGE = '#ff8a2b';
export const RED = '#f5384f';
export const PINK = '#ff9ab5';

export const PALETTE = { o: INK, w: WHITE, y: GOLD, b: '#8fe6ff' };

/** Each is the eye on the left of the picture; the other is its mirror. */
export const EYES = {
  dot: grid('wo oo oo oo'),
  open: grid('.wwww. wwwwww wwwoow wwwoow wwwoow wwwwww .wwww.'),
  raised: grid('.wwoo. wwwoow wwwoow wwwwww wwwwww .wwww.'),
  shut: grid('... ... ooo'),
  happy: grid('.oo. o..o o..o'),
  set: grid('oo.. .ooo .wo. .oo.'),
  angry: grid('oo.... wooo.. wwwooo wwwoow wwwoow .wwww.'),
  wince: grid('oo.. ..oo oo..'),
  wide: grid('.wwww. wwwwww wwooww wwooww wwwwww .wwww.'),
  dizzy: grid('oooooo wwooww wwooww .wwww.'),
  out: grid('.www. wowow wwoww wowow .www.'),
};

export const MARKS = {
  alert: grid('ww ww ww ww ww .. .. ww ww'),
  star: grid('..y.. .ywy. ywwwy .ywy. ..y..'),
  sweat: grid('.b. .b. bwb bbb .b.'),
  air: grid('.ww. wwww wwwb .bb.'),
  crumb: grid('wy yy'),
};
