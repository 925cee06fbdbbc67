import { expect, fixture } from '@open-wc/testing';
import { award } from '../../../src/core/sim.js';
import '../../../src/index.js';
import '../../../src/locales/de.js';
import '../../../src/locales/es.js';
import '../../../src/locales/fr.js';
import '../../../src/locales/ja.js';
import '../../../src/locales/pt.js';
import '../../../src/locales/zh.js';
import '../../../src/locales/zh-Hant.js';
import { localeFor } from '../../../src/shell/contract/locale.js';
import { clippingIn, hiddenHeightIn } from '../support/clipping.js';
import { GAMES } from '../support/games.js';
import { simOf } from '../support/inputs.js';
import {
  afterTest,
  button,
  find,
  frames,
  mount,
  pageWith,
  replace,
  textOf,
  until,
  viewport,
} from '../support/page.js';
import { tourScreens } from '../support/screens.js';

const LANGUAGES = [...globalThis[Symbol.for('arcade-elements.locales')].keys()];

describe('a locale', () => {
  const script = (name) => `<script src="/dist/cdn/${name}.js"></script>`;
  const PAIR = `<div lang="fr">
    <digger-game id="g" no-demo></digger-game><arcade-leaderboard for="g"></arcade-leaderboard>
  </div>`;

  async function untilPairSays(page, play, hall) {
    const [game, board] = page.document.querySelectorAll('#g, [for=g]');
    await until(() => button(game, play) && textOf(board).includes(hall), `${play} and ${hall}`);
  }

  it("works when its script comes before the elements'", async () => {
    const scripts = ['locales/fr', 'digger-game', 'arcade-leaderboard'].map(script).join('');
    await untilPairSays(await pageWith(scripts + PAIR), 'Jouer', 'Panthéon');
  });

  it('works when its script comes after the elements have rendered', async () => {
    const page = await pageWith(script('all') + PAIR);
    await untilPairSays(page, 'Play', 'Hall of fame');
    const late = page.document.createElement('script');
    page.document.head.append(Object.assign(late, { src: '/dist/cdn/locales/fr.js' }));
    await untilPairSays(page, 'Jouer', 'Panthéon');
  });

  it('follows a lang that changes, by its language alone, and back to English', async () => {
    const page = await fixture(PAIR);
    for (const [lang, play, hall] of [
      ['de', 'Spielen', 'Ruhmeshalle'],
      ['pt-BR', 'Jogar', 'Hall da fama'],
      ['ZH-hans-CN', '开始游戏', '名人堂'],
      ['zh-TW', '開始遊戲', '這個瀏覽器'],
      ['zh-Hans-HK', '开始游戏', '此浏览器'],
      ['zh-hk', '開始遊戲', '這個瀏覽器'],
      ['zh-SG', '开始游戏', '此浏览器'],
      ['zh_MO', '開始遊戲', '這個瀏覽器'],
      ['zh', '开始游戏', '此浏览器'],
      ['zh-Hant-CN', '開始遊戲', '這個瀏覽器'],
      ['fi', 'Play', 'Hall of fame'],
    ]) {
      page.lang = lang;
      await untilPairSays(window, play, hall);
    }
  });

  it('serves zh-TW in simplified Chinese on a page that loads only zh', async () => {
    const page = await pageWith(script('all') + script('locales/zh') + PAIR.replace('fr', 'zh-TW'));
    await untilPairSays(page, '开始游戏', '此浏览器');
    expect(find(page.document.querySelector('#g'), '.frame').lang).to.equal('zh-Hans');
  });

  it('gives way to labels, key by key', async () => {
    const [game, board] = (await fixture(PAIR)).children;
    game.labels = { play: 'Allez' };
    board.labels = { hallTitle: 'Héros' };
    await untilPairSays(window, 'Allez', 'Héros');
    expect(button(game, 'Regarder l’IA')).to.exist;
    expect(textOf(board)).to.include('Aucun score');
  });

  it("puts a game's own word before the shell's, and picks plurals", async () => {
    const game = await mount('just-dig', 'lang="es" start-lives="1"');
    game.start();
    await until(() => find(game, '[aria-label="1 vida"]'));
    game.end();
    await until(() => textOf(game).includes('Oleada 1'));
  });
});

describe('every language on a 320 x 568 phone', () => {
  /** Places that show one of many labels, of which a tour meets only a few. */
  const WORDINGS = {
    '.caption': /^thought(?!.*Why$)/,
    '.caption small': /Why$/,
    '.depth': /Layer$/,
    '.banner.headline': /^(getReady|deadBoard|wreck)$|(Clear|Opens|Layer)$/,
    '.banner.aside': /^(hint|fuelLow|timeLow|crawlHome|tooHot|bonusMode)|(Death|Lock)$/,
    '.over .heading': /^(gameOver|timeUp|won)$/,
    '.ending': /Death$/,
    '.trouble p': /Trouble$/,
    '.note.said': /^(noTicket|other|byAi|not(Better|InHall)|placed|tooLate|banned|refused)/,
    '.fault.said': /^(unsent|badName|obsceneName|signIn)$/,
    '.head .title': /[tT]itle$/,
  };

  async function onPhone(markup) {
    await viewport(320, 568);
    document.body.style.margin = '0';
    afterTest(() => (document.body.style.margin = ''));
    const page = await fixture(`<div>${markup}</div>`);
    await frames();
    return page.children;
  }

  function* wordings(element, language) {
    yield;
    const { shell, [element.localName]: own } = localeFor(language);
    const labels = Object.entries({ ...shell, ...own }).filter(
      ([key]) => key in element.constructor.defaultLabels && !key.startsWith('announce'),
    );
    for (const [selector, keys] of Object.entries(WORDINGS)) {
      const text = [...(find(element, selector)?.childNodes ?? [])].find(
        (node) => node instanceof Text && node.data.trim(),
      );
      if (!text) continue;
      const { data } = text;
      for (const [, label] of labels.filter(([key]) => keys.test(key))) {
        text.data = label.replace(/\{\w+\}/g, '12');
        yield;
      }
      text.data = data;
    }
  }

  /** `check(screen)` goes through the languages, and notes what does not fit. */
  function inspect(element) {
    const faults = new Set();
    async function speak(language) {
      element.lang = language;
      element.requestUpdate();
      await element.updateComplete;
      for (const animation of element.shadowRoot.getAnimations())
        if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
    async function check(screen) {
      await speak('en');
      const scrollsInEnglish = hiddenHeightIn(element) > 1;
      for (const language of LANGUAGES) {
        await speak(language);
        const report = (fault) => faults.add(`${language}, ${screen}: ${fault}`);
        const hidden = hiddenHeightIn(element);
        if (hidden > 1 && !scrollsInEnglish) report(`scrolls by ${hidden} px`);
        for (const steps = wordings(element, language); !steps.next().done;)
          for (const { text, fault } of clippingIn(element))
            report(`"${text.data.trim()}" ${fault}`);
      }
      await speak('en');
    }
    return { check, expectNoFaults: () => expect([...faults]).to.eql([]) };
  }

  for (const entry of GAMES) {
    const { tag, headless } = entry;

    it(`fits each screen of <${tag}>`, async () => {
      const [game] = await onPhone(`<${tag} touch="on" seed="fit" share></${tag}>`);
      const { check, expectNoFaults } = inspect(game);
      await tourScreens(game, entry, check);
      expectNoFaults();
    });

    it(`fits a timed race and the replay player of <${tag}>`, async () => {
      const [run, pilot] = [
        headless.start({ seed: 'fit', timeLimit: 60 }),
        headless.pilot({ skill: 'basic' }),
      ];
      while (run.tick < 1200) run.step(pilot.act(run));
      const [game] = await onPhone(
        `<${tag} touch="on" time-limit="60" share ghost="${run.exportReplay()}"></${tag}>`,
      );
      const { check, expectNoFaults } = inspect(game);
      await check('challenge');
      game.start();
      await until(() => find(game, '.lead') && game.tick > 5);
      game.pause();
      await check('race');
      game.end();
      await check('end of the race');
      game.ghost = '';
      game.restart();
      await check('round');
      game.ai = true;
      await check("the AI's round");
      game.replay = run.exportReplay();
      await until(() => find(game, '.player'));
      game.pause();
      game.seek(1100);
      await check('replay');
      expectNoFaults();
    });
  }

  it("fits Deep Miner's save file, and its trouble with saving", async () => {
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    const [game] = await onPhone('<deep-miner touch="on"></deep-miner>');
    const { check, expectNoFaults } = inspect(game);
    game.start();
    await until(() => game.tick > 5);
    game.pause();
    await until(() => find(game, '.trouble'));
    await check('paused');
    button(game, 'Save file').click();
    await check('save file');
    expectNoFaults();
  });

  it('fits the leaderboard: empty, with its form, with a score, and watching', async () => {
    const [game, board] = await onPhone(
      '<digger-game id="g" no-demo></digger-game><arcade-leaderboard for="g"></arcade-leaderboard>',
    );
    const { check, expectNoFaults } = inspect(board);
    async function giveName(name, selector) {
      find(board, 'input').value = name;
      find(board, 'form').requestSubmit();
      await until(() => find(board, selector));
    }
    await check('empty');
    replace(
      simOf('digger-game'),
      'step',
      (state, _, events) => state.score || award(state, events, 123_450, 'emerald'),
    );
    game.start();
    await until(() => game.score > 0);
    game.end();
    // The form is in the game-over card for as long as that shows.
    await until(() => find(game, 'form'));
    game.stop();
    await until(() => find(board, 'form'));
    await giveName('\u200b', '.fault.said');
    await check('form');
    await giveName('Alexandra', 'tbody button');
    await check('table');
    find(board, 'tbody button').click();
    await until(() => find(board, '.watching'));
    await check('watching');
    expectNoFaults();
  });
});
