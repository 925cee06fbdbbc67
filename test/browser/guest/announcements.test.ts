import { expect } from '@open-wc/testing';
import { award, clearStage, endRun, loseLife } from '../../../src/core/sim.js';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import { simOf } from '../support/inputs.js';
import { find, mount, replace, until } from '../support/page.js';

for (const { tag, causes } of GAMES) {
  it(`<${tag}> announces a person's start, stage, lost life and game over, and not each point`, async () => {
    let next;
    replace(simOf(tag), 'step', (state, _, events) => (next = void next?.(state, events)));
    const game = await mount(tag);
    async function after(change) {
      next = change;
      await until(() => !next);
      await game.updateComplete;
      return find(game, '[aria-live=polite]').textContent;
    }
    game.start();
    expect(await after((state, events) => award(state, events, 1500, 'test'))).to.equal(
      'Game started. Lives: 3.',
    );
    // Deep Miner has no medal for its first layer.
    expect(await after(clearStage)).to.match(
      tag === 'deep-miner' ? /^\w+ 2\.$/ : /^\w+ 2\.( New medal: [\w ]+\.)+$/,
    );
    expect(await after((state, events) => loseLife(state, events, causes[0]))).to.match(
      /^Life lost\. [A-Z][\w ]+\. Lives left: 2\.$/,
    );
    expect(await after((state, events) => endRun(state, events, 'lives'))).to.equal(
      'Game over. Score: 1,500.',
    );
  });
}

it('changes the live region for a message that repeats, so that it is spoken again', async () => {
  const game = await mount(GAMES[0].tag);
  const texts = [];
  for (let run = 0; run < 2; run++) {
    game.restart();
    await game.updateComplete;
    texts.push(find(game, '[aria-live=polite]').textContent);
  }
  expect(texts[1]).not.to.equal(texts[0]);
  expect(texts[1].trim()).to.equal(texts[0]);
});
