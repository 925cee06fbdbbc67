import { expect, fixture } from '@open-wc/testing';
import '../../../src/arcade-editor.js';
import { Input } from '../../../src/core/input.js';
import '../../../src/index.js';
import { defineArcade, defineGame } from '../../../src/kit.js';
import '../../../src/locales/de.js';
import '../../../src/locales/ja.js';
import { LISTED } from '../../games.js';
import { fakeServer, mountPair, REMOTE, says } from '../leaderboard/support.js';
import { GAMES } from '../support/games.js';
import { button, find, frames, mount, replace, until, viewport } from '../support/page.js';

const languageOf = (element) => element.closest('[lang]').lang;

describe('the language of the text', () => {
  const label = (game, text) =>
    [...game.shadowRoot.querySelectorAll('small')].find((each) => each.textContent === text);

  for (const { tag } of GAMES) {
    it(`gives each label of <${tag}> its own language's capitals`, async () => {
      const game = await mount(tag, 'lang="tr" time-limit="60"');
      expect(find(game, '.frame').lang).to.equal('en');
      game.labels = { score: 'Seviye' };
      game.start();
      await game.updateComplete;
      expect(label(game, 'Seviye').innerText).to.equal('SEVİYE');
      expect(label(game, 'Time').innerText).to.equal('TIME');
      game.labels = {};
      await game.updateComplete;
      expect(languageOf(label(game, 'Score'))).to.equal('en');
    });
  }

  it("takes a kit game's own labels to be in the page's language", async () => {
    const rules = defineGame({ name: 'turkish-game', rules: 1, start: () => ({}), step() {} });
    const size = { width: 160, height: 120 };
    defineArcade(rules, { title: 'Oyun', size, draw() {}, labels: { score: 'Seviye' } });
    const game = await fixture('<turkish-game lang="tr" time-limit="60"></turkish-game>');
    game.start();
    await until(() => label(game, 'Time'));
    expect(label(game, 'Seviye').innerText).to.equal('SEVİYE');
    expect(label(game, 'Time').innerText).to.equal('TIME');
  });

  it("gives the leaderboard's title its language's capitals", async () => {
    const { page, board } = await mountPair();
    page.lang = 'tr';
    board.labels = { hallTitle: 'En iyiler' };
    await says(board, 'En iyiler');
    expect(find(board, '.title').innerText).to.equal('EN İYİLER');
  });

  for (const tag of ['just-dig', 'arcade-leaderboard', 'arcade-editor']) {
    it(`is marked in <${tag}>: a locale's, or else English`, async () => {
      const element = await fixture(`<${tag}></${tag}>`);
      for (const [lang, marked] of Object.entries({ 'de-AT': 'de-AT', it: 'en', ja: 'ja' })) {
        element.lang = lang;
        await until(() => find(element, '.frame')?.lang === marked, marked);
        expect(find(element, '.frame > *').lang).to.equal(marked);
      }
    });
  }

  it("stays the page's for slotted content", async () => {
    const content = '<p slot="title" style="text-transform: uppercase">Seviye</p>';
    const game = await mount('just-dig', 'lang="tr"', content);
    expect(game.firstElementChild.innerText).to.equal('SEVİYE');
  });

  it('is the same in a sentence and the time in it', async () => {
    fakeServer();
    const { page, board } = await mountPair('', REMOTE);
    page.lang = 'it';
    board.labels = { dayTitle: 'Oggi', title: 'Oggi' };
    await says(board, 'Oggi');
    await says(board, 'Resets in 3 hours');
    board.labels = { resets: 'Si azzera {when}' };
    await says(board, 'Si azzera tra 3 ore');
    board.labels = {};
    page.lang = 'de';
    await says(board, 'in 3 Stunden');
  });
});

describe('a key hint', () => {
  for (const { gameModule } of LISTED) {
    const tag = gameModule.sim.name;

    it(`of <${tag}> stays on one line and on the board, at either edge`, async () => {
      await viewport(390, 664);
      replace(gameModule, 'hints', (_state, _used, { width, height }) =>
        [8, width - 8].map((x) => ({ input: Input.Action, x, y: height / 2 })),
      );
      const game = await mount(tag, 'lang="ja" touch="off"');
      game.keys = { action: ['Space'] };
      game.start();
      await until(() => game.shadowRoot.querySelectorAll('.cue kbd').length === 2);
      // At their largest.
      for (const animation of game.shadowRoot.getAnimations()) animation.currentTime = 600;
      const board = find(game, '.cues').getBoundingClientRect();
      for (const cap of game.shadowRoot.querySelectorAll('.cue kbd')) {
        const { left, right } = cap.closest('.cue').getBoundingClientRect();
        expect(left).to.be.at.least(board.left);
        expect(right).to.be.at.most(board.right);
        const text = new Range();
        text.selectNode(cap.lastChild);
        expect(text.getClientRects()).to.have.length(1);
      }
    });
  }
});

describe('a bad save', () => {
  it("is explained in the page's language, while load() throws English", async () => {
    const game = await mount('deep-miner', 'lang="de"');
    game.start();
    const text = JSON.stringify({ ...JSON.parse(game.save()), score: {} });
    game.pause();
    await game.updateComplete;
    expect(() => game.load(text)).to.throw('score is impossible (a value of type object)');
    replace(HTMLInputElement.prototype, 'click', function () {
      const files = new DataTransfer();
      files.items.add(new File([text], 'save.json'));
      this.files = files.files;
      this.dispatchEvent(new Event('change'));
    });
    find(game, '.links button').click();
    await until(() => button(game, 'Importieren'));
    button(game, 'Importieren').click();
    await says(game, 'Das Feld score hat einen unmöglichen Wert ({…}).');
    game.lang = 'ja';
    await says(game, '項目 score の値');
  });
});

describe('a keyboard layout', () => {
  const AZERTY = { KeyW: 'z', KeyA: 'q', KeyM: ',', Semicolon: 'm', Digit1: '&' };
  const DVORAK = { KeyP: 'l', KeyR: 'p', KeyM: 'm', KeyI: 'c', KeyG: 'i' };
  const RUSSIAN = { KeyW: 'ц', KeyP: 'з', KeyM: 'ь' };
  const telling = (layout) => ({ getLayoutMap: async () => new Map(Object.entries(layout)) });
  const SILENT = {
    'has no such API': undefined,
    refuses: { getLayoutMap: () => Promise.reject(new DOMException('No', 'SecurityError')) },
  };

  async function mountWith(keyboard) {
    replace(navigator, 'keyboard', keyboard);
    return mount('just-dig', 'touch="off"');
  }
  async function helpCaps(game) {
    if (!find(game, 'dl')) button(game, 'Help').click();
    await frames();
    return [...game.shadowRoot.querySelectorAll('dl kbd')].map((cap) => cap.textContent).join('');
  }
  function type(game, code, key) {
    for (const name of ['keydown', 'keyup'])
      find(game, '.frame').dispatchEvent(new KeyboardEvent(name, { code, key, bubbles: true }));
  }

  it('is shown on the key caps, also after a change', async () => {
    const game = await mountWith(telling(AZERTY));
    expect(await helpCaps(game)).to.match(/ZQSD.*R,I123/s);
    replace(navigator, 'keyboard', telling(RUSSIAN));
    game.dispatchEvent(new FocusEvent('focusin'));
    expect(await helpCaps(game)).to.match(/ЦASD.*З.*Ь/s);
  });

  it('that is known keeps shortcuts where their caps say, and on a free key by letter', async () => {
    const game = await mountWith(telling(DVORAK));
    game.start();
    type(game, 'KeyP', 'l');
    expect(game.phase).to.equal('paused');
    type(game, 'KeyG', 'i');
    await until(() => game.ai);
  });

  for (const [reason, keyboard] of Object.entries(SILENT)) {
    it(`is taken for US where the browser ${reason}, and the letters shown work`, async () => {
      const game = await mountWith(keyboard);
      for (const [layout, code, key] of [
        ['AZERTY', 'Semicolon', 'm'],
        ['Russian', 'KeyM', 'ь'],
      ]) {
        const { muted } = game;
        type(game, code, key);
        expect(game.muted, layout).to.equal(!muted);
      }
      game.start();
      type(game, 'KeyS', 'p');
      expect(game.phase, 'a key that moves').to.equal('playing');
      type(game, 'KeyR', 'p');
      expect(game.phase, 'Dvorak').to.equal('paused');
      await says(game, 'Resume');
      expect(await helpCaps(game)).to.include('WASD');
    });
  }
});
