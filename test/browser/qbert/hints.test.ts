import { expect } from '@open-wc/testing';
import { ANY_DIRECTION } from '../../../src/core/direction.js';
import { Input } from '../../../src/core/input.js';
import { heroOn, takeOff } from '../../../src/games/qbert/sim/hero.js';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import { cubeAt, DOWN_LEFT } from '../../../src/games/qbert/sim/pyramid.js';
import { arrivingEnemy } from '../../../src/games/qbert/sim/spawns.js';
import { qbertHints } from '../../../src/games/qbert/render/hints.js';
import { PLACES } from '../../../src/games/qbert/render/layout.js';

const start = (startStage = 1) => ({
  ...qbertSim.start({ seed: 'hints', pace: 'standard', startStage }),
  discs: [],
});
const shown = (state, used = ANY_DIRECTION) => qbertHints(state, used).map(({ input }) => input);

describe("DinoQbert's hints", () => {
  it('stay for the first dozen rocks, and then show only untried buttons', () => {
    const state = { ...start(), hero: heroOn(cubeAt(3, 1)) };
    state.cubes.fill(1, 0, 11);
    expect(shown(state)).to.have.length(4);
    state.cubes[11] = 1;
    expect(shown(state)).to.be.empty;
    expect(shown(state, ANY_DIRECTION & ~Input.Up)).to.deep.equal([Input.Up]);
  });

  it('come back on the summit throughout level 1', () => {
    expect(shown(start(4))).to.deep.equal([Input.Left, Input.Down]);
    expect(shown(start(5))).to.be.empty;
  });

  it('point to a disc, and never off the edge or at an enemy', () => {
    const state = {
      ...start(),
      hero: heroOn(cubeAt(2, 0)),
      enemies: [arrivingEnemy(1, 'egg', true)],
    };
    expect(shown(state)).to.deep.equal([Input.Left, Input.Down]);
    expect(shown({ ...state, discs: [{ side: 'left', row: 2 }] })).to.include(Input.Up);
  });

  it('surround the landing in mid-hop', () => {
    const state = start();
    takeOff(state.hero, DOWN_LEFT, false);
    expect(qbertHints(state, 0)).to.deep.equal([{ input: Input.Down, ...PLACES[cubeAt(2, 1)] }]);
  });
});
