/** A nobbin is a round, horned imp that faces the player. */
import { dx, dy, type Direction } from '../../../../core/direction.js';
import { compose, grid, type Grid, type Part } from '../../../../graphics/grid.js';
import { feet, type Face } from './walk-cycle.js';

const BODY = grid(`
  .h................h.
  hh.......44.......hi
  hhh...4.4433.3...hhi
  ihhh.4444433333.hhii
  .ih44444333333332ii.
  ..4444333333333322..
  ..4443333333333322..
  .444333333333333322.
  .443333333333333322.
  44333333333333333222
  .433333333333333222.
  33333333333333332221
  .333333333333332221.
  .233333333333222211.
  ..2223333222222211..
  ...12222222221111...
  .....1111111111.....
`);

const FACES: Record<Face, Grid> = {
  hungry: grid(`
    .oo........oo.
    owwoo....oowwo
    owwwwo..owwwwo
    owwwwo..owwwwo
    owwwso..owwwso
    .osso....osso.
    ..............
    ..oooooooooo..
    ..owwoooowwo..
    ...wmmttmmw...
    .....oooo.....
  `),
  gloating: grid(`
    ..oo......oo..
    .oooo....oooo.
    oo..oo..oo..oo
    ..............
    .oooooooooooo.
    .owwowwwwowwo.
    .owmmmmmmmmwo.
    ..ommttttmmo..
    ...otttttto...
    ....oooooo....
  `),
  frightened: grid(`
    ..ooo....ooo..
    .owwwo..owwwo.
    owwwwo..owwwwo
    owwowo..owowwo
    owwwso..owwwso
    .osso....osso.
    ..............
    ..............
    ...oo..oo..o..
    ..o..oo..oo...
  `),
  dead: grid(`
    ..............
    .o...o..o...o.
    ..o.o....o.o..
    ...o......o...
    ..o.o....o.o..
    .o...o..o...o.
    ..............
    ....oooooo....
    ....omttmo....
    ......tt......
  `),
};

const PUPILS = grid('oo......oo oo......oo');

export function nobbin(face: Face, facing: Direction, frame: number): Grid {
  const bob = 1 - (frame % 2);
  const parts: Part[] = [
    [BODY, 0, bob],
    ...feet(frame, 3, 12),
    [FACES[face], 3 + dx(facing), 5 + bob],
  ];
  if (face === 'hungry')
    parts.push([PUPILS, 5 + 2 * dx(facing), 7 + bob + (dy(facing) < 0 ? 0 : 1)]);
  return compose(20, 20, parts);
}
