import { compose, grid, widthOf, type Grid, type Part } from '../../../../graphics/grid.js';

export type Mood = 'awake' | 'blink' | 'fierce' | 'happy' | 'wrecked';

const OPEN = grid(`
  .1www1.1www1.
  1wwwww1wwwww1
  1wwwww1wwwww1
  1wwwww1wwwww1
  1wwwww1wwwww1
  1swwws1swwws1
  .1sss1.1sss1.
`);

const PUPILS = grid('ooo...ooo ooo...ooo ooo...ooo');

const BROWS = grid(`
  .ooo33333ooo.
  ...ooo3ooo...
`);

const SHUT = {
  blink: grid(`
    .............
    .............
    .............
    .............
    .o...o.o...o.
    ..ooo...ooo..
  `),
  happy: grid(`
    .............
    ..ooo...ooo..
    .ooooo.ooooo.
    .oo.oo.oo.oo.
    .o...o.o...o.
    44.........44
  `),
  wrecked: grid(`
    .1www1.1www1.
    1owwwo1owwwo1
    1wowow1wowow1
    1wwoww1wwoww1
    1wowow1wowow1
    1owwwo1owwwo1
    .1sss1.1sss1.
  `),
};

/** The digger's eyes. Open ones look a pixel `across` and `down`. */
export function eyes(mood: Mood, across: number, down: number): Grid {
  if (mood !== 'awake' && mood !== 'fierce') return SHUT[mood];
  const parts: Part[] = [
    [OPEN, 0, 0],
    [PUPILS, 2 + across, 2 + down],
  ];
  if (mood === 'fierce') parts.push([BROWS, 0, 0]);
  return compose(widthOf(OPEN), OPEN.length, parts);
}
