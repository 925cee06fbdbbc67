/** The digger. Its hull stays upright, while the drill and the tracks swing round it. */
import { dx, dy, isHorizontal, LEFT, UP, type Direction } from '../../../../core/direction.js';
import {
  CLEAR,
  compose,
  flipX,
  flipY,
  grid,
  letterAt,
  outline,
  plot,
  transpose,
  widthOf,
  type Grid,
  type Part,
} from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import { GOLD, INK, LAMP, STEEL } from './colors.js';
import { LOOKS } from './looks.js';
import { eyes, type Mood } from './machine-eyes.js';

/** Lamps in the recharge gauge, `A` to `D` on the hull. All are lit when it can fire. */
export const GAUGE_LAMPS = 4;
export const MOTION_FRAMES = 4;

const SPAN = 25;

const BEACON = grid('.LLL. LLLLL ccbba');

const HULL = grid(`
  ....444444333....
  ..4444433333332..
  .444333333333332.
  .443333333333332.
  44333333333333322
  43333333333333322
  43333333333333322
  33333333333333222
  33333333333333222
  23333333333322221
  22ooooooooooooo11
  22oAAoBBoCCoDDo11
  22oAAoBBoCCoDDo11
  .111111111111111.
`);

const DRILL = grid(`
  z........
  zdd......
  zddd.....
  yddddd...
  ydddddd..
  ycdddddd.
  ycccccccd
  yccccccb.
  ycccbbb..
  xcbbbb...
  xbbb.....
  xbb......
  x........
`);

const TRACK = grid(`
  .ttttttttttttttt.
  todcoodcoodcoodct
  tocboocboocboocbt
  .ttttttttttttttt.
`);

/** The drill's thread slides along it from frame to frame, which reads as spin. */
function spinning(frame: number): Grid {
  return plot(widthOf(DRILL), DRILL.length, (x, y) => {
    const letter = letterAt(DRILL, x, y);
    const inGroove = x > 0 && (x + Math.floor(y / 3) + 3 * frame) % MOTION_FRAMES === 0;
    return inGroove && letter !== CLEAR ? (letter === 'd' ? 'b' : 'a') : letter;
  });
}

function rolling(frame: number): Grid {
  return plot(widthOf(TRACK), TRACK.length, (x, y) => {
    const letter = letterAt(TRACK, x, y);
    const link = (x + (y === 0 ? 3 * frame : frame)) % MOTION_FRAMES;
    return letter === 't' ? (link < 2 ? 'c' : 'a') : letter;
  });
}

function cab(face: Grid, trim: Grid, left: number, top: number): Part[] {
  return [
    [BEACON, left + 6, top - 3],
    [HULL, left, top],
    [trim, left, top - 3],
    [face, left + 2, top + 2],
  ];
}

function driving(facing: Direction, face: Grid, trim: Grid, frame: number): Grid {
  const top = 4 + (frame >> 1);
  if (facing === LEFT) {
    const [track, drill] = [flipX(rolling(frame)), flipX(spinning(frame))];
    return compose(SPAN, SPAN, [[track, 8, 18], ...cab(face, trim, 8, top), [drill, 0, 6]]);
  }
  return compose(SPAN, SPAN, [
    [rolling(frame), 0, 18],
    ...cab(face, trim, 0, top),
    [spinning(frame), 16, 6],
  ]);
}

/** In a shaft it braces a track against each wall. */
function climbing(facing: Direction, face: Grid, trim: Grid, frame: number): Grid {
  const [track, drill] = [transpose(rolling(frame)), transpose(spinning(frame))];
  const [trackTop, cabTop] = facing === UP ? [8, 9] : [2, 3];
  return compose(SPAN, SPAN, [
    [track, 1, trackTop],
    [flipX(track), 20, trackTop],
    ...cab(face, trim, 4, cabTop + (frame >> 1)),
    facing === UP ? [flipY(drill), 6, 1] : [drill, 6, 16],
  ]);
}

export const machineSprite = memo(
  (facing: Direction, mood: Mood, frame: number, lampsLit: number, look: number): Sprite => {
    const { paint, metal, trim, marking } = LOOKS[look];
    const face = eyes(mood, dx(facing), dy(facing));
    const art = (isHorizontal(facing) ? driving : climbing)(facing, face, trim, frame);
    const isReady = lampsLit === GAUGE_LAMPS;
    const lit = isReady ? LAMP : GOLD[2];
    const gauge = [...'ABCD'].map((_letter, lamp) => (lamp < lampsLit ? lit : STEEL[0]));
    return bake(outline(art), {
      ...INK,
      ...ramp('1234', paint),
      ...ramp('abcd', metal),
      ...ramp('xyz', GOLD.slice(1)),
      ...ramp('ABCD', gauge),
      k: marking,
      L: isReady ? lit : STEEL[0],
    });
  },
);
