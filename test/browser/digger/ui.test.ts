import { expect } from '@open-wc/testing';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { diggerUi } from '../../../src/games/digger/ui/index.js';

describe("Digger's banner", () => {
  it('announces bonus mode for its first two seconds only', () => {
    const state = diggerSim.start({ seed: 'ui', pace: 'standard', startStage: 1 });
    const textAt = (bonusTicks: number) =>
      diggerUi.banner({ ...state, phase: 'playing', bonusTicks }, String)?.text;
    const whole = state.difficulty.bonusTicks;
    expect([whole, whole - 119, whole - 120, 0].map(textAt)).to.deep.equal([
      'bonusMode',
      'bonusMode',
      undefined,
      undefined,
    ]);
  });
});
