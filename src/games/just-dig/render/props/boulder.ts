/** The rock: a stone head that sleeps in the dirt until it is undermined. */
import { shade } from '../../../../graphics/color.js';
import { CLEAR, compose, flipX, grid, letterAt, outline, plot } from '../../../../graphics/grid.js';
import { memo } from '../../../../graphics/memo.js';
import { smoothNoise } from '../../../../graphics/noise.js';
import { bake } from '../../../../graphics/sprite.js';
import type { RockState } from '../../sim/state.js';
import { WHITE } from '../art/stamps.js';
import type { Biome } from '../palette.js';
import { lump, tonesOf } from './stones.js';

export const STONE = '#c6c0d4';
const [WIDTH, HEIGHT] = [31, 30];

const CRACK = grid('...o.. ..o3.. ..oo.. .o3.o. o3...o');
const FACES = {
  resting: {
    eye: grid('....... ....... ....... oo...oo .ooooo. ..ooo.. ..333..'),
    mouth: grid('...... .oooo. ..33..'),
  },
  shaking: {
    eye: grid('..ooo.. .owwwo. owwwwwo owwwwwo owwoowo .owooo. ..ooo..'),
    mouth: grid('..oo.. .oooo. .oooo. ..oo..'),
  },
  falling: {
    eye: grid('oo..... .ooo... ...ooo. .ooo... oo.....'),
    mouth: grid('oooooo owwwwo oooooo .oooo.'),
  },
};

export const boulder = memo((biome: Biome, state: RockState, salt: number) => {
  const { cover } = biome;
  const { eye, mouth } = FACES[state];
  const head = compose(WIDTH, HEIGHT, [
    [lump(WIDTH, HEIGHT, salt), 0, 0],
    [salt % 2 ? flipX(CRACK) : CRACK, salt % 2 ? 3 : 22, 18],
    [eye, 6, 10],
    [flipX(eye), 17, 10],
    [mouth, 12, 19],
  ]);
  // It wears a cap of whatever grows on the biome's floors.
  const capped = plot(WIDTH, HEIGHT, (x, y) => {
    const letter = letterAt(head, x, y);
    const below = y - 6 - 6 * smoothNoise(x / 3, salt) + x / 6;
    if (letter === CLEAR || below > 1) return letter;
    return below > 0 ? '0' : below > -2 ? 'd' : 'c';
  });
  return bake(outline(capped), { ...tonesOf(STONE, 1), c: cover, d: shade(cover, 0.25), w: WHITE });
});
