import { expect } from '@open-wc/testing';
import { DIRECTIONS, LEFT, UP } from '../../../src/core/direction.js';
import { gameModule } from '../../../src/games/just-dig/element.js';
import { ACTIONS, framesOf } from '../../../src/games/just-dig/render/art/clips.js';
import { TUNING } from '../../../src/games/just-dig/sim/tuning.js';
import { lookContract } from '../support/look-contract.js';

lookContract(gameModule, {
  digging: ({ digger }) => Object.assign(digger, { facing: LEFT, moving: true, digging: true }),
  climbing: ({ digger }) => Object.assign(digger, { facing: UP, moving: true }),
  pumping: ({ digger }) => (digger.hoseAge = 0),
  cheering: (state) => Object.assign(state, { phase: 'cleared', phaseTicks: TUNING.pause.cleared }),
  hurt: (state) => Object.assign(state, { phase: 'hurt', phaseTicks: TUNING.pause.hurt / 2 }),
});

describe("JustDig's tall helmets", () => {
  it('are not cut off by the top of any frame', () => {
    const isCut = (frame) =>
      frame.getContext('2d').getImageData(0, 0, frame.width, 1).data.some(Boolean);
    const cut = [1, 2, 3].flatMap((look) =>
      ACTIONS.digger
        .filter((action) =>
          DIRECTIONS.some((way) => framesOf('digger', action, way, look).some(isCut)),
        )
        .map((action) => `${action} in look ${look}`),
    );
    expect(cut).to.deep.equal([]);
  });
});
