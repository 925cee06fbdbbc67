/** The shared input tests again, in a page whose listeners zone.js has patched, as Angular does. */
import 'zone.js';
import { expect } from '@open-wc/testing';
import './guest/keyboard.test.js';
import './guest/touch-and-gamepad.test.js';
import { GAMES } from './support/games.js';
import { button, click, frames, mount } from './support/page.js';

describe('with zone.js', () => {
  for (const { tag } of GAMES) {
    it(`a click on Play starts <${tag}>, which keeps the focus`, async () => {
      const game = await mount(tag);
      await click(button(game, 'Play'));
      await frames();
      expect([game.phase, document.activeElement]).to.eql(['playing', game]);
    });
  }
});
