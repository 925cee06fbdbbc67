/** The digger. It is drawn facing right and turned, but its eyes always stay upright. */
import { DOWN, dx, dy, LEFT, RIGHT, UP, type Direction } from '../../../../core/direction.js';
import {
  compose,
  flipX,
  flipY,
  grid,
  letterAt,
  outline,
  plot,
  transpose,
  type Grid,
  type Part,
} from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import { INK, PAINT, STEEL } from './ink.js';

export type Mood = 'awake' | 'blink' | 'fierce' | 'happy' | 'wrecked';

/** Lamps in the recharge gauge, `A` to `D` on the hull. All are lit when it can fire. */
export const GAUGE_LAMPS = 4;
export const MOTION_FRAMES = 4;

const HULL = grid(`
  .....LL........
  ....LLLL.......
  ....cbba.......
  ...44444333....
  .444433333332..
  .4433333333332.
  443333333333322
  433333333333322
  433333333333322
  333333333333222
  333333333332221
  233333322222221
  2oooooooooooo11
  2oAAoBBoCCoDDo1
  .1111111111111.
`);

const DRILL = grid(`
  c.......
  cdd.....
  cdddd...
  bddddd..
  bcddddd.
  bccccccd
  bcccccb.
  accbbb..
  abbbb...
  abb.....
  a.......
`);

const TRACK = grid(`
  .tttttttttttttt.
  todcoodcoodcooot
  tocboocboocbooot
  .tttttttttttttt.
`);

const OPEN_EYES = grid(`
  ..ww...ww..
  .wwww1wwww.
  2wwww1wwww1
  2wwww1wwww1
  2wwww1wwww1
  2swws1swws1
  .1ss1.1ss1.
`);

const PUPILS = grid('oo...oo oo...oo oo...oo');

const BROWS = grid(`
  .oo33333oo.
  ...oo3oo...
`);

const SHUT_EYES = {
  blink: grid(`
    ..44...44..
    .444424443.
    .444324433.
    .443324333.
    .oooo.oooo.
    ..22...22..
  `),
  happy: grid(`
    ...........
    ..oo...oo..
    .o..o.o..o.
    ...........
    ...owwwo...
    ...ooooo...
    ....ooo....
  `),
  wrecked: grid(`
    .www...www.
    wowow1wowow
    wwoww1wwoww
    wowow1wowow
    .sss...sss.
    ....ooo....
  `),
};

const SPAN = 22;
/** Where the eyes sit for each way that it can face. */
const EYES_AT: Record<Direction, [number, number]> = {
  [RIGHT]: [3, 5],
  [LEFT]: [8, 5],
  [DOWN]: [3, 5],
  [UP]: [3, 10],
};

/** The drill's thread slides along it from frame to frame, which reads as spin. */
function spinning(frame: number): Grid {
  return plot(8, DRILL.length, (x, y) => {
    const letter = letterAt(DRILL, x, y);
    const inGroove = x > 0 && (x + Math.floor(y / 3) + 3 * frame) % MOTION_FRAMES === 0;
    return inGroove && letter !== '.' ? (letter === 'd' ? 'b' : 'a') : letter;
  });
}

function rolling(frame: number): Grid {
  return plot(16, TRACK.length, (x, y) => {
    const letter = letterAt(TRACK, x, y);
    const link = (x + (y === 0 ? 3 * frame : frame)) % MOTION_FRAMES;
    return letter === 't' ? (link < 2 ? 'b' : 'a') : letter;
  });
}

function turned(art: Grid, facing: Direction): Grid {
  if (facing === RIGHT) return art;
  if (facing === LEFT) return flipX(art);
  return facing === DOWN ? transpose(art) : flipY(transpose(art));
}

function eyes(mood: Mood, facing: Direction): Grid {
  if (mood !== 'awake' && mood !== 'fierce') return SHUT_EYES[mood];
  const parts: Part[] = [
    [OPEN_EYES, 0, 0],
    [PUPILS, 2 + dx(facing), 2 + dy(facing)],
  ];
  if (mood === 'fierce') parts.push([BROWS, 0, 0]);
  return compose(11, 7, parts);
}

export const machineSprite = memo(
  (facing: Direction, mood: Mood, frame: number, lampsLit: number): Sprite => {
    const bounce = frame >> 1;
    const body = compose(SPAN, SPAN, [
      [rolling(frame), 0, 16],
      [HULL, 0, 1 + bounce],
      [spinning(frame), 14, 6],
    ]);
    const art = compose(SPAN, SPAN, [
      [turned(body, facing), 0, 0],
      [eyes(mood, facing), ...EYES_AT[facing]],
    ]);
    const ready = lampsLit === GAUGE_LAMPS;
    const lit = ready ? '#8ffcff' : '#ffc52e';
    const gauge = [...'ABCD'].map((_letter, lamp) => (lamp < lampsLit ? lit : STEEL[0]));
    return bake(outline(art), {
      ...INK,
      ...ramp('1234', PAINT),
      ...ramp('abcd', STEEL),
      ...ramp('ABCD', gauge),
      L: ready ? lit : STEEL[0],
    });
  },
);
