import { GLYPHS } from '../icons/glyphs.js';
import { capsInARow, directionPad, type PadLayout } from './pad.js';

/** A pad for each thumb. */
export const twinPads: PadLayout = {
  pads: (_, fingers) => [directionPad(fingers, GLYPHS.wedge), directionPad(fingers, GLYPHS.wedge)],
  moveCaps: capsInARow,
};
