/** A host's own words, sounds and backdrop, given as attributes. */
import { expect, fixture } from '@open-wc/testing';
import '../../src/arcade-editor.js';
import '../../src/index.js';
import { wav } from './audio/recording.js';
import { GAMES } from './support/games.js';
import { button, calls, click, find, mount, replace, until } from './support/page.js';

describe('the labels attribute', () => {
  for (const [tag, key] of [
    ['digger-game', 'play'],
    ['arcade-editor', 'copy'],
    ['arcade-leaderboard', 'empty'],
  ]) {
    it(`takes JSON on <${tag}>, as text, and warns once of anything else`, async () => {
      const warnings = calls(console, 'warn');
      const element = await fixture(`<${tag} no-storage></${tag}>`);
      const labels = Object.fromEntries(
        Object.keys(element.constructor.defaultLabels).map((each) => [each, '<b>Go</b>']),
      );
      element.setAttribute('labels', `\n ${JSON.stringify(labels)}`);
      await until(() => element.shadowRoot.textContent.includes('<b>Go</b>'));
      expect([element.labels[key], warnings]).to.eql(['<b>Go</b>', []]);

      element.setAttribute('labels', '{“play”: “Go”}');
      await until(() => !element.shadowRoot.textContent.includes('<b>Go</b>'));
      element.requestUpdate();
      await element.updateComplete;
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(/labels.*JSON/);
    });
  }
});

it("fetches a skin's audio files only after a gesture, and warns once of one that fails", async () => {
  const warnings = calls(console, 'warn');
  const fetched = [];
  replace(window, 'fetch', async (address) => {
    fetched.push(address);
    return new Response(wav(440), { status: address === 'tune.wav' ? 200 : 404 });
  });
  const skin = JSON.stringify({ sounds: { score: 'gone.wav' }, music: 'tune.wav' });
  const game = await mount('digger-game', `skin='${skin}'`);
  game.start();
  await until(() => game.tick > 3);
  expect(fetched).to.eql([]);
  await click(button(game, 'Pause'));
  await until(() => warnings.length > 0);
  expect([fetched, warnings.length]).to.eql([['gone.wav', 'tune.wav'], 1]);
  expect(warnings[0]).to.include('gone.wav did not load');
});

for (const { tag } of GAMES) {
  it(`<${tag}> shows a backdrop`, async () => {
    const game = await mount(tag, 'seed="a"');
    const canvas = find(game, 'canvas');
    function magentaShare() {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += data[at] > 120 && data[at + 2] > 120 && data[at + 1] < 30;
      return (4 * count) / data.length;
    }
    expect(magentaShare()).to.be.below(0.005);
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="magenta" d="M0 0h9v9H0z"/></svg>';
    game.skin = { sprites: { backdrop: `data:image/svg+xml,${svg}` } };
    await until(() => magentaShare() > 0.02);
    expect(magentaShare()).to.be.below(0.7);
  });
}
