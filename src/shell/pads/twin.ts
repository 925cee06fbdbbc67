import { GLYPHS } from '../icons/glyphs.js';
import { capsInARow, directionPad, type PadLayout } from './pad.js';

/** A pad for each thumb. */
export const twinPads: PadLayout = {
  pointer: GLYPHS.wedge,
  pads: (context, fingers) => [directionPad(context, fingers), directionPad(context, fingers)],
  moveCaps: capsInARow,
};
