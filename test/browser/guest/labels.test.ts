import { expect, fixture } from '@open-wc/testing';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import { button, calls, mount, textOf, until } from '../support/page.js';
import { tourScreens } from '../support/screens.js';

/** Everything that can be read or heard, but for the caps of letter keys. */
function wordsOf(game) {
  const copy = document.createElement('div');
  copy.append(...[...game.shadowRoot.children].map((child) => child.cloneNode(true)));
  for (const part of copy.querySelectorAll('kbd')) if (part.textContent.length === 1) part.remove();
  const names = [...copy.querySelectorAll('*')].flatMap((part) => [
    part.getAttribute('aria-label'),
    part.getAttribute('title'),
  ]);
  return [copy.textContent, ...names].join(' ');
}

for (const entry of GAMES) {
  const { tag } = entry;

  describe(`the labels of <${tag}>`, () => {
    it('replace every word on every screen, and the seed is shown as text', async () => {
      const game = await mount(tag, 'seed="<¡>"');
      const defaults = Object.entries(game.constructor.defaultLabels);
      const cipher = (text) =>
        text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3d0));
      game.labels = Object.fromEntries(defaults.map(([key, text]) => [key, cipher(text)]));
      await tourScreens(
        game,
        entry,
        (screen) => expect(wordsOf(game), screen).not.to.match(/[a-z]/i),
        cipher,
      );
      button(game, cipher('More')).click();
      await game.updateComplete;
      expect(textOf(game)).to.include('<¡>');
    });

    it('take functions, and give one warning for unknown keys and one for a fall back', async () => {
      const warnings = calls(console, 'warn');
      const game = await mount(tag);
      game.labels = {
        lives: ({ lives }) => `${lives} vidas`,
        nonsense: 'x',
        play: () => undefined,
      };
      await game.updateComplete;
      expect(wordsOf(game)).to.include('3 vidas');
      expect(button(game, 'Play')).to.exist;
      game.labels = { ...game.labels };
      await game.updateComplete;
      expect(warnings).to.have.length(2);
      expect(warnings.join()).to.match(/nonsense.*labels\.play/);
    });

    it("keep a game's own apart from the shell's", async () => {
      const game = await mount(tag, 'share');
      game.start();
      game.end();
      await game.updateComplete;
      expect(textOf(game)).to.include('Share').and.not.to.include('{');
    });

    it('format numbers by the nearest lang, also when that changes', async () => {
      localStorage.setItem(
        `arcade-elements::${tag}:best:standard:human`,
        '{"version":1,"score":12345}',
      );
      const page = await fixture(`<div lang="de"><${tag} no-demo></${tag}></div>`);
      await until(() => textOf(page.firstElementChild).includes('12.345'));
      page.lang = 'en';
      await until(() => textOf(page.firstElementChild).includes('12,345'));
    });
  });
}
