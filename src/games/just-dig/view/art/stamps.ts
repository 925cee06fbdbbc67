/** The colours, eyes and comic marks that the whole cast shares. */
import { grid } from '../../../../graphics/grid.js';

export const INK = '#1c0f2e';
export const WHITE = '#fffdf2';
export const GOLD = '#ffc933';
export const ORANGE = '#ff8a2b';
export const RED = '#f5384f';
export const PINK = '#ff9ab5';

export const PALETTE = { o: INK, w: WHITE, y: GOLD, r: RED, b: '#8fe6ff' };

/** Each is the eye on the left of the picture; the other is its mirror. */
export const EYES = {
  bead: grid('.ww. wwoo wwoo .ww.'),
  dot: grid('wo oo oo oo'),
  open: grid('.ww. wwww wwoo wwoo .ww.'),
  shut: grid('... ... ooo'),
  happy: grid('.oo. o..o o..o'),
  set: grid('oo.. .ooo .wo. .oo.'),
  angry: grid('oo... wooo. wwwoo wwrow .www.'),
  wince: grid('oo.. ..oo oo..'),
  wide: grid('.www. wwwww wwoww wwwww .www.'),
  dizzy: grid('.ooo. ooooo wwoww .www.'),
  out: grid('.www. wowow wwoww wowow .www.'),
};

export const MARKS = {
  alert: grid('ww ww ww ww ww .. .. ww ww'),
  star: grid('..y.. .ywy. ywwwy .ywy. ..y..'),
  sweat: grid('.b. .b. bwb bbb .b.'),
  air: grid('.ww. wwww wwwb .bb.'),
  crumb: grid('wy yy'),
};
