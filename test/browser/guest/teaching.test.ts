import { expect } from '@open-wc/testing';
import { endRun, loseLife } from '../../../src/core/sim.js';
import '../../../src/index.js';
import { deathLabel } from '../../../src/shell/labels.js';
import { GAMES } from '../support/games.js';
import { simOf } from '../support/inputs.js';
import { find, mount, press, replace, until } from '../support/page.js';

const cuesOf = (game) => [...game.shadowRoot.querySelectorAll('.cue')];
const keysOf = (game) => cuesOf(game).map((cue) => cue.querySelector('kbd')?.textContent.trim());

for (const { tag, move, causes } of GAMES) {
  describe(`a newcomer to <${tag}>`, () => {
    it('sees a bound key on the board until it is used, and none while the AI plays', async () => {
      const game = await mount(tag, 'touch="off"');
      game.keys = { [tag === 'deep-miner' ? 'down' : move]: ['KeyJ'] };
      game.start();
      await game.updateComplete;
      expect(keysOf(game)).to.include('J');
      Object.assign(game, { ai: true, pilot: () => ({ act: () => 0 }) });
      await game.updateComplete;
      expect(cuesOf(game)).to.be.empty;
      game.ai = false;
      await until(() => keysOf(game).includes('J'));
      await press('KeyJ');
      await until(() => !keysOf(game).includes('J'));
    });

    it('sees the same keys marked on the pads', async () => {
      const game = await mount(tag, 'touch="on"');
      game.start();
      await game.updateComplete;
      expect(find(game, `.cue.${move}`)).to.exist;
      expect(find(game, `.pad .hinted.${move}`)).to.exist;
    });

    it('is told what cost a life, and what ended the game', async () => {
      const texts = causes.map((cause) => customElements.get(tag).defaultLabels[deathLabel(cause)]);
      expect(new Set(texts.filter(Boolean)).size).to.equal(causes.length);

      const game = await mount(tag);
      game.start();
      await game.updateComplete;
      await until(() => !find(game, '.headline'));
      let next = (state, events) => loseLife(state, events, causes[1]);
      replace(simOf(tag), 'step', (state, _, events) => (next = void next?.(state, events)));
      await until(() => find(game, '.banner')?.textContent.includes(texts[1]));
      next = (state, events) => endRun(state, events, false);
      await until(() => find(game, '.over')?.textContent.includes(texts[1]));
    });
  });
}
