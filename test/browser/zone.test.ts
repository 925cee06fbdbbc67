/** The shared input tests again, in a page whose listeners zone.js has patched, as Angular does. */
import 'zone.js';
import { expect, fixture } from '@open-wc/testing';
import './guest/keyboard.test.js';
import './guest/touch-and-gamepad.test.js';
import { GAMES } from './support/games.js';
import { button, click, frames, mount, press, until } from './support/page.js';

describe('with zone.js', () => {
  for (const { tag } of GAMES) {
    it(`a click on Play starts <${tag}>, which keeps the focus`, async () => {
      const game = await mount(tag);
      await click(button(game, 'Play'));
      await frames();
      expect([game.phase, document.activeElement]).to.eql(['playing', game]);
    });
  }

  it('a game that is added outside a zone runs none of its frames in it', async () => {
    let frameCount = 0;
    const angular = globalThis.Zone.current.fork({
      name: 'angular',
      onInvokeTask(parent, _, target, task, ...rest) {
        if (task.source === 'requestAnimationFrame') frameCount++;
        return parent.invokeTask(target, task, ...rest);
      },
    });
    const page = await fixture('<div></div>');
    async function framesIn(zone) {
      frameCount = 0;
      zone.run(() => (page.innerHTML = '<just-dig no-demo></just-dig>'));
      await frames();
      page.firstChild.focus();
      await press('Enter');
      await until(() => page.firstChild.tick > 10);
      return frameCount;
    }
    expect(await framesIn(angular)).to.be.above(0);
    expect(await framesIn(globalThis.Zone.root)).to.equal(0);
  });
});
