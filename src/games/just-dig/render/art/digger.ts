/** The digger: a round toy in a lamp helmet, with an air tank, a pump and a drill. */
import type { Look } from './looks.js';
import type { Model, Puppet } from './puppet.js';
import { GOLD, INK, ORANGE, PINK, RED, WHITE } from './stamps.js';

const FACE = '#ffd2a6';
const STEEL = ['#eef4ff', '#8c9fc9'];

/** It points where the digger faces on the screen, so it is held overhead to dig upward. */
function buildDrill({ lump, climb }: Puppet, frame: number): void {
  const up = climb > 0 ? 26 : 7;
  lump(RED, [0, up, 8], climb ? [5.5, 2.5, 4] : [3, 5, 3]);
  for (let ring = 0; ring < 6; ring++) {
    const radius = 4.8 - ring * 0.72;
    const along = 2 + ring * 1.6;
    lump(
      STEEL[(ring + frame) % 2],
      [0, up + climb * along, 9 + along * 1.1],
      climb ? [radius, 1.6, 2] : [1.8, radius, 1.8],
    );
  }
}

function buildPump({ lump, climb }: Puppet, stroke: number): void {
  const across = climb ? -12 : 0;
  const forward = climb ? 2 : 14;
  lump(STEEL[0], [across, 9 + stroke * 2, forward], [1.2, 5, 1.2]);
  lump(RED, [across, 5, forward], [3.2, 5.5, 3.2]);
  lump(GOLD, [across, 1, forward], [4, 1.5, 4]);
  lump(ORANGE, [across, 13 + stroke * 3, forward], [4, 1.5, 4]);
  lump(WHITE, [across + 1, 14 + stroke * 3, forward - 1], 2.3);
}

export const diggerIn = ({ overalls, helmet, trim, buildExtras }: Look): Model => ({
  color: overalls,
  showsBack: true,
  build(puppet, { step = 0, arms = 0, gape, tool }, frame): void {
    const { lump, eyes } = puppet;
    lump(overalls, [0, 7, 0], [7, 5.5, 6]);
    lump(FACE, [0, 16, 0.5], [8.5, 6.5, 8]);
    lump('#9a4f2e', [0, 17, -7], [11, 6, 7], { stain: true });
    lump(RED, [0, 8.5, -8], [4.5, 5.5, 4]);
    lump(STEEL[0], [0, 14, -9], [2, 1.5, 2]);
    lump(helmet, [0, 20, 0], [9.5, 8, 9.5], { half: 1 });
    lump(trim, [0, 20.5, 1], [11, 1.3, 11]);
    lump(STEEL[1], [0, 25, 7], 3.4);
    lump(WHITE, [0, 25, 9], 2.5);
    lump(gape ? INK : '#d9605a', [0, 12.3, 7], [gape ? 2.2 : 1.5, gape ? 1.8 : 0.7, 3], {
      stain: true,
    });
    for (const side of [-1, 1]) {
      lump(PINK, [side * 6, 14, 5.5], [1.8, 1.2, 2.5], { stain: true });
      lump(
        trim,
        [side * 4, 1.8 + Math.max(0, step * side) * 1.5, 1 + step * side * 4],
        [3, 2.2, 3.8],
      );
      const raised = tool ? 0 : Math.max(0, arms);
      const forward = tool ? 6 : 1 - step * side * 3 - raised * 5;
      lump(overalls, [side * (7 + raised * 2.5), 9 + raised * 4, forward / 2], 2.4);
      lump(
        WHITE,
        [side * ((tool ? 6 : 9) + raised * 3.5), 7 + arms * 2 + raised * 7, forward],
        2.5,
      );
    }
    buildExtras?.(puppet);
    if (tool === 'drill') buildDrill(puppet, frame);
    if (tool === 'pump') buildPump(puppet, arms);
    eyes('dot', [3.2, 16.3, 6.5]);
  },
});
