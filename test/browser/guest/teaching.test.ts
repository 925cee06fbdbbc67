import { expect } from '@open-wc/testing';
import { endRun, loseLife } from '../../../src/core/sim.js';
import { CELL as DIGGER_CELL } from '../../../src/games/digger/sim/tuning.js';
import { CELL as DIG_CELL } from '../../../src/games/just-dig/sim/tuning.js';
import { cubeAt } from '../../../src/games/qbert/sim/pyramid.js';
import '../../../src/index.js';
import { deathLabel } from '../../../src/shell/contract/labels.js';
import { GAMES } from '../support/games.js';
import { simOf } from '../support/inputs.js';
import { centre, find, mount, press, replace, playUntil, until } from '../support/page.js';

const OPENING_TICKS = 100;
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

      const { step } = simOf(tag);
      let isSeen = false;
      // Once the opening banner has gone, play stands still until the cause has been seen.
      replace(simOf(tag), 'step', (state, input, events) => {
        if (state.tick < OPENING_TICKS) step(state, input, events);
        else if (state.lives === 3) loseLife(state, events, causes[1]);
        else if (isSeen) endRun(state, events, 'lives');
      });
      const game = await mount(tag);
      game.start();
      await playUntil(() => find(game, '.banner')?.textContent.includes(texts[1]));
      isSeen = true;
      await until(() => find(game, '.over')?.textContent.includes(texts[1]));
    });
  });
}

const atRow = (cell) => (state, row) => (state.digger.y = row * cell);
for (const [tag, cause, lastRow, place] of [
  ['digger-game', 'bag', 9, atRow(DIGGER_CELL)],
  ['just-dig', 'rock', 13, atRow(DIG_CELL)],
  ['qbert-game', 'egg', 6, (state, row) => (state.hero.cube = cubeAt(row, 0))],
]) {
  for (const row of [1, lastRow]) {
    it(`<${tag}> tells of a death on row ${row} at the other edge of the board`, async () => {
      replace(simOf(tag), 'step', (state, _, events) => {
        state.phase = 'playing';
        place(state, row);
        if (state.tick === 2) loseLife(state, events, cause);
        // Time stands still, so that the banner stays however slow the machine is.
        state.tick = Math.min(state.tick, 2);
      });
      const game = await mount(tag, 'style="width: 320px"');
      game.start();
      await until(() => find(game, '.cause'));
      const isBelow = centre(find(game, '.cause')).y > centre(find(game, 'canvas')).y;
      expect(isBelow).to.equal(row === 1);
    });
  }
}
