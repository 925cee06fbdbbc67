/** A hobbin is all jaws, and they point the way that it is chewing. */
import { DOWN, LEFT, UP, type Direction } from '../../../../core/direction.js';
import { compose, flipX, grid, widthOf, type Grid, type Part } from '../../../../graphics/grid.js';
import { feet, type Face } from './walk-cycle.js';

const SIDE_SKULL = grid(`
  ......h...............
  ..h...hh..4443........
  ..hh.4hi44433333......
  ...hi44443333333333o3.
  h..4443333333333333332
  hh44433333333333333322
  .i44333333333322222221
  ..433333322wwmwwmwwmww
  hh4333332..w..w..w..w.
  .i333332..............
`);

const SIDE_JAW = grid(`
  ............w..w..w..
  ..3333322mttwtww.ww..
  ..333333333333333332.
  3.233333444444433221.
  32.2222222222222111..
  .2211111111111.......
`);

const SIDE_THROAT = grid(`
  3333332mmmmm
  333332mmmmm.
  333332mmmm..
  333332mmmm..
  333332mmmmm.
`);

const FRONT_SKULL = grid(`
  ...h......hh......h...
  ...hhi...hhii...hii...
  ...44444.4433.33333...
  ..444444443333333332..
  .44444333333333333322.
  .44433333333333333322.
  4443333344444433333222
  443333334o33o333333222
  3333333333333333322221
  .22wwmwwmwwwwmwwmww11.
  ....w..w......w..w....
`);

const FRONT_JAW = grid(`
  .32mmmmmmmmmmmmmmmm21.
  .32mmmmmmmmmmmmmmmm21.
  .32mmmmmmmmmmmmmmmm21.
  .32mmmmmmttttmmmmmm21.
  .32mmwmmttttttmmwmm21.
  .332wwmwttttttwmww221.
  ..333333333333332221..
  ...2233444444332211...
  .....222222111111.....
`);

const RAISED_JAW = grid(`
  ..443...
  .44433ww
  .4o333w.
  443333..
  44333www
  43333ww.
  43333m..
  433333ww
  433333wm
  333333mm
`);
const SHADED_JAW = flipX(RAISED_JAW).map((row) => row.replaceAll('4', '2'));

const RAISED_BODY = grid(`
  .......mmmmmmmm.......
  ..4333mmmmttmmmm3322..
  hh43333mmttttmm33322ii
  .h443333mttttm333222i.
  ..4333333mmmm3333222..
  hh433333333333333221ii
  .i333333344433332221i.
  ..233333444443322211..
  ...2223333333222211...
  .....122222221111.....
`);

const EYES: Record<Face, Grid> = {
  hungry: grid('ooo... owwooo owwoto owwooo .oooo.'),
  gloating: grid('...... ..oo.. .oooo. oo..oo'),
  frightened: grid('.oooo. owwwwo owowwo owwwwo .oooo.'),
  dead: grid('o...o .o.o. ..o.. .o.o. o...o'),
};

const WIDTH = 22;
const HEIGHT = 20;
/** Pixels by which the jaws have closed, through a stride. */
const BITE = [0, 1, 3, 2];

function bothEyes(face: Face, inset: number, top: number): Part[] {
  const eye = EYES[face];
  return [
    [eye, inset, top],
    [flipX(eye), WIDTH - inset - widthOf(eye), top],
  ];
}

function fromTheSide(face: Face, bite: number): Part[] {
  return [
    [SIDE_THROAT, 2, 8],
    [SIDE_JAW, 0, 11],
    [SIDE_SKULL, 0, bite],
    [EYES[face], 8, 2 + bite],
  ];
}

function fromTheFront(face: Face, bite: number): Part[] {
  return [[FRONT_JAW, 0, 9], [FRONT_SKULL, 0, bite], ...bothEyes(face, 3, 2 + bite)];
}

function snappingUpward(face: Face, bite: number): Part[] {
  return [
    [RAISED_BODY, 0, 8],
    [RAISED_JAW, bite, 0],
    [SHADED_JAW, WIDTH - widthOf(SHADED_JAW) - bite, 0],
    ...bothEyes(face, 3, 10),
  ];
}

export function hobbin(face: Face, facing: Direction, frame: number): Grid {
  if (facing === UP || facing === DOWN) {
    const pose = facing === UP ? snappingUpward : fromTheFront;
    return compose(WIDTH, HEIGHT, [...feet(frame, 4, 13), ...pose(face, BITE[frame])]);
  }
  const art = compose(WIDTH, HEIGHT, [...feet(frame, 3, 10), ...fromTheSide(face, BITE[frame])]);
  return facing === LEFT ? flipX(art) : art;
}
