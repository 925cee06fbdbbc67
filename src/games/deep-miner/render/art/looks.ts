/** The rig's looks. Each leaves room for the parts that show its upgrades. */
import type { Color } from '../../../../graphics/color.js';
import { PAINT } from './colors.js';

interface Look {
  readonly paint: Color;
  /** What stands on the cab, in four rows. */
  readonly roof: string;
  /** What is painted over the vents. */
  readonly nose: string;
}

export const LOOKS: readonly Look[] = [
  { paint: PAINT, roof: '.', nose: '.' },
  {
    paint: '#84dc48',
    roof: '............ ............ ..4...4...4. .432.432.432',
    nose: '.......... oowowowowo .ooooooooo ..owowowow',
  },
  {
    paint: '#ff94c8',
    roof: '.5........4. .55......43. .5r5....4r3. .5rr....rr3.',
    nose: '.......... oo..rr..oo .3o3oo3o.. ...o..o...',
  },
  {
    paint: '#e8ecff',
    roof: '..y..yy..y.. ..yy.yy.yy.. ..yyyrryyy.. ..yyyyyyyy..',
    nose: '.......... yyyyyyyyyf rrrrrrrrrr yyyyyyyyyf',
  },
];

/** The rows that a look adds above the rig. It is even, so that the sprite stays on whole pixels. */
export const headroomOf = (look: number): number => (look ? 4 : 0);
