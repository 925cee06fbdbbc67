import { expect } from '@open-wc/testing';
import { Shake } from '../../../src/graphics/shake.js';
import '../../../src/index.js';
import { fakeClock, framesAsked, pass } from '../support/clock.js';
import { GAMES } from '../support/games.js';
import { mount, preferReducedMotion, press, replace, until } from '../support/page.js';

for (const { tag, loser } of GAMES) {
  describe(`<${tag}> with reduced motion`, () => {
    beforeEach(preferReducedMotion);
    beforeEach(() => void fakeClock());

    it('has a still title and no demo', async () => {
      const game = await mount(tag);
      game.demo();
      expect([game.phase, await framesAsked(), game.shadowRoot.getAnimations()]).to.deep.equal([
        'title',
        0,
        [],
      ]);
    });

    it('waits for a press before the AI plays, and never shakes', async () => {
      const jolts = new Set();
      const { offset } = Shake.prototype;
      replace(Shake.prototype, 'offset', function (scene) {
        const jolt = offset.call(this, scene);
        jolts.add(Math.abs(jolt.x) + Math.abs(jolt.y));
        return jolt;
      });
      const game = await mount(tag, 'ai ai-speed="16"');
      game.pilot = loser;
      expect([game.phase, await framesAsked()]).to.deep.equal(['title', 0]);
      game.focus();
      await press('Enter');
      await until(() => game.lives === 2);
      await pass(0.25);
      expect([...jolts]).to.deep.equal([0]);
    });
  });
}
