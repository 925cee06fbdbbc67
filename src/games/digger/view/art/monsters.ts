/** A nobbin is a round, horned imp that faces the player; a hobbin is all jaws, seen side on. */
import { dx, dy, LEFT, type Direction } from '../../../../core/direction.js';
import { compose, flipX, grid, outline, type Grid, type Part } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, ramp, type Sprite } from '../../../../graphics/sprite.js';
import type { MonsterKind } from '../../sim/state.js';
import { INK } from './ink.js';

export type Face = 'hungry' | 'frightened' | 'dead';

export const SKINS = {
  nobbin: ['#7a2396', '#c33ad0', '#ff6be4', '#ffc2f2'],
  hobbin: ['#7d7a12', '#c2c41a', '#f0f53a', '#ffffb8'],
  frightened: ['#2f55e0', '#38a1ff', '#66e0ff', '#dcfbff'],
  pale: ['#8f96c9', '#c9d0f0', '#f2f5ff', '#ffffff'],
};
export type Skin = keyof typeof SKINS;

export const WALK_FRAMES = 4;

const NOBBIN = grid(`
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

const FOOT = grid(`
  .332.
  33221
  h2h1i
`);

const NOBBIN_FACES: Record<Face, Grid> = {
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

const NOBBIN_PUPILS = grid('oo......oo oo......oo');

const HOBBIN_SKULL = grid(`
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

const HOBBIN_JAW = grid(`
  ............w..w..w..
  ..3333322mttwtww.ww..
  ..333333333333333332.
  3.233333444444433221.
  32.2222222222222111..
  .2211111111111.......
`);

const HOBBIN_THROAT = grid(`
  3333332mmmmm
  333332mmmmm.
  333332mmmm..
  333332mmmm..
  333332mmmmm.
`);

const HOBBIN_EYES: Record<Face, Grid> = {
  hungry: grid('ooo... owwooo owwoto owwooo .oooo.'),
  frightened: grid('.oooo. owwwwo owowwo owwwwo .oooo.'),
  dead: grid('o...o .o.o. ..o.. .o.o. o...o'),
};

/** How far each foot is lifted, and how far the jaws gape, through a stride. */
const LIFT = [0, 2, 0, 0];
const GAPE = [3, 2, 0, 1];

function feet(frame: number, left: number, right: number): Part[] {
  return [
    [FOOT, left, 17 - LIFT[frame]],
    [FOOT, right, 17 - LIFT[(frame + 2) % WALK_FRAMES]],
  ];
}

function nobbin(face: Face, facing: Direction, frame: number): Grid {
  const bob = 1 - (frame % 2);
  const parts: Part[] = [
    [NOBBIN, 0, bob],
    ...feet(frame, 3, 12),
    [NOBBIN_FACES[face], 3 + dx(facing), 5 + bob],
  ];
  if (face === 'hungry')
    parts.push([NOBBIN_PUPILS, 5 + 2 * dx(facing), 7 + bob + (dy(facing) < 0 ? 0 : 1)]);
  return compose(20, 20, parts);
}

function hobbin(face: Face, facing: Direction, frame: number): Grid {
  const drop = 3 - GAPE[frame];
  const art = compose(22, 20, [
    ...feet(frame, 3, 10),
    [HOBBIN_THROAT, 2, 8],
    [HOBBIN_JAW, 0, 11],
    [HOBBIN_SKULL, 0, drop],
    [HOBBIN_EYES[face], 8, 2 + drop],
  ]);
  return facing === LEFT ? flipX(art) : art;
}

export const monsterSprite = memo(
  (kind: MonsterKind, skin: Skin, face: Face, facing: Direction, frame: number): Sprite =>
    bake(outline((kind === 'nobbin' ? nobbin : hobbin)(face, facing, frame)), {
      ...INK,
      ...ramp('1234', SKINS[skin]),
      ...ramp('himt', ['#fff4d6', '#d0a98a', '#6b0f33', '#ff4d5e']),
    }),
);
