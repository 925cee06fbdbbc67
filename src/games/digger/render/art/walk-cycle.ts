/** What both kinds of monster share: their faces' names, and their feet. */
import { grid, type Part } from '../../../../graphics/grid.js';

export type Face = 'hungry' | 'gloating' | 'frightened' | 'dead';

export const WALK_FRAMES = 4;

const FOOT = grid(`
  .332.
  33221
  h2h1i
`);

/** How far a foot is lifted through a stride. */
const LIFT = [0, 2, 0, 0];

export function feet(frame: number, left: number, right: number): Part[] {
  return [
    [FOOT, left, 17 - LIFT[frame]],
    [FOOT, right, 17 - LIFT[(frame + 2) % WALK_FRAMES]],
  ];
}
