import { expect } from '@open-wc/testing';
import { Input } from '../../../src/core/input.js';
import { at, INSIDE } from '../../../src/games/just-dig/sim/board.js';
import { addCritter } from '../../../src/games/just-dig/sim/critter.js';
import { digSim } from '../../../src/games/just-dig/sim/index.js';
import { CELL } from '../../../src/games/just-dig/sim/tuning.js';
import { digHints } from '../../../src/games/just-dig/render/hints.js';
import { centreOf, SIZE, TILE } from '../../../src/games/just-dig/render/layout.js';

describe("JustDig's pump hint", () => {
  it('stays on the board and off a critter, wherever that stands near the digger', () => {
    const state = digSim.start({ seed: 'hints', pace: 'standard', startStage: 1 });
    for (const own of INSIDE) {
      const { x, y } = at(own);
      Object.assign(state.digger, { x: x * CELL, y: y * CELL });
      for (const cell of INSIDE) {
        if (Math.abs(at(cell).x - x) > 2 || Math.abs(at(cell).y - y) > 2) continue;
        state.critters.length = 0;
        addCritter(state, 'nib', cell);
        const [hint] = digHints(state, 0);
        const critter = centreOf(cell);
        const isClear =
          Math.abs(hint.x - critter.x) > 1.5 * TILE || Math.abs(hint.y - critter.y) >= TILE;
        const margin = Math.min(hint.x, SIZE.width - hint.x, hint.y, SIZE.height - hint.y);
        expect([hint.input, isClear, margin >= TILE], `${own} and ${cell}`).to.eql([
          Input.Action,
          true,
          true,
        ]);
      }
    }
  });
});
