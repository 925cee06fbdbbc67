import type { Color } from '../../../graphics/color.js';

/** The colours of one round. */
interface Land {
  zenith: Color;
  horizon: Color;
  leaf: Color;
  rock: Color;
  /** Cube tops 0, 1 and 2, each plainly brighter than the last. */
  tops: readonly [Color, Color, Color];
}

export const LANDS: readonly Land[] = [
  // Sunset, jungle noon, moonlight, desert, ice age, eruption, swamp and dawn.
  '#2b2160 #f58a62 #2f7058 #9a6250 #5d527f #f0b03c #fff3cf',
  '#2a6cb8 #b5e6d2 #2f8a4c #8d7660 #44694c #ff9f94 #fff6d8',
  '#0e1038 #43599e #246070 #62628f #434c80 #6ed0a0 #f4ffd0',
  '#7c3558 #f9c071 #6c7a34 #b26b40 #7d4a48 #5cc8c0 #f2fff0',
  '#1c3566 #a8d4ea #3c7480 #6582a8 #3d5a8c #f5a0c0 #fffbee',
  '#1c0c24 #c2422e #54482e #6b5260 #564459 #b4c84a #fff4c8',
  '#12303a #94b56a #286a44 #6f7258 #3c5f5c #f2ac62 #fdf8dc',
  '#473a8c #ffb8b0 #3c7878 #96708c #684a78 #7cc4f4 #fff8e0',
].map((colors) => {
  const [zenith, horizon, leaf, rock, bare, middle, bright] = colors.split(' ');
  return { zenith, horizon, leaf, rock, tops: [bare, middle, bright] };
});

/** Which of `LANDS` a stage is played in. */
export function landOf(stage: number): number {
  return (stage - 1) % LANDS.length;
}

/** The CSS colours of cube tops 0, 1 and 2 on a stage. */
export function topColours(stage: number): readonly [string, string, string] {
  return LANDS[landOf(stage)].tops;
}
