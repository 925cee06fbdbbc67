import { expect } from '@open-wc/testing';
import * as entry from '../../../src/index.js';
import STORED from '../../fixtures/released/storage.json';
import { missing, missingMembers, NAMES } from '../../released.js';
import { GAMES, ONE_GAME } from '../support/games.js';
import { button, calls, find, listen, mount, press, playUntil, until } from '../support/page.js';

const { element: ELEMENT } = NAMES;
/** For each setting, a value that is not its default. All others are switches. */
const VALUES = {
  seed: 'abc',
  pace: 'relaxed',
  startStage: 2,
  aiSpeed: 4,
  aiSkill: 'basic',
  volume: 0.5,
  touch: 'on',
  storageKey: 'guest',
};

it('every released script is still built', async () => {
  for (const file of NAMES.cdn) expect((await fetch(`/dist/cdn/${file}`)).ok, file).to.be.true;
  const headless = await import('../../../dist/cdn/headless.js');
  expect(missingMembers(NAMES.entries['./headless'].values, headless)).to.deep.equal([]);
});

for (const [tag, released] of Object.entries(NAMES.games)) {
  describe(`the released names of <${tag}>`, () => {
    it('are on its class and its elements', () => {
      const game = document.createElement(tag);
      expect(game).to.be.instanceOf(entry[NAMES.entries[`./${tag}`].values[0]]);
      expect(missingMembers(ELEMENT.statics, game.constructor)).to.deep.equal([]);
      expect(missingMembers([...ELEMENT.readable, ...ELEMENT.writable], game)).to.deep.equal([]);
      for (const name of ELEMENT.writable)
        expect(Reflect.set(game, name, game[name]), name).to.be.true;
      for (const name of [...ELEMENT.methods, ...released.methods])
        expect(game[name], name).to.be.a('function');
    });

    it('are among its labels, each with its placeholders', () => {
      const { defaultLabels } = customElements.get(tag);
      for (const label of [...ELEMENT.labels, ...released.labels]) {
        const [key, ...placeholders] = label.split(' ');
        expect(defaultLabels[key], key).to.be.a('string');
        expect(missing(placeholders, defaultLabels[key]), key).to.deep.equal([]);
      }
    });
  });
}

for (const { tag, loser } of GAMES) {
  it(`<${tag}> shows every released event, state, part and slot in play`, async () => {
    const game = await mount(tag, 'seed="abc" touch="on" ai-speed="16" ai-skill="basic"');
    const log = listen(game);
    const seen = { states: [], parts: [], slots: [] };
    async function look() {
      await game.updateComplete;
      seen.states.push(...ELEMENT.states.filter((name) => game.matches(`:state(${name})`)));
      seen.parts.push(...ELEMENT.parts.filter((name) => find(game, `[part~=${name}]`)));
      seen.slots.push(...ELEMENT.slots.filter((name) => find(game, `slot[name=${name}]`)));
    }
    for (const method of ['focus', 'demo', 'start', 'pause', 'resume']) {
      game[method]();
      await look();
    }
    await press('KeyI');
    await playUntil(() => log.of('score').length > 0 && log.of('stageclear').length > 0);
    game.pilot = loser;
    game.restart();
    await playUntil(() => game.phase === 'over');
    await look();

    for (const [kind, names] of Object.entries(seen))
      expect(missing(ELEMENT[kind], names), kind).to.deep.equal([]);
    for (const [type, fields] of Object.entries(ELEMENT.events))
      expect(log.of(type)[0], type).to.include.keys(...ELEMENT.detail, ...fields);
  });
}

it('<deep-miner> gives the released name of each ore as the reason for its sale', async () => {
  const game = await mount('deep-miner', 'no-storage');
  const log = listen(game);
  const onPad = { ...JSON.parse(STORED['arcade-elements::deep-miner:save']), x: 18.5, y: -0.4 };
  const dugTile = 40 + onPad.tiles[1].indexOf('_');
  for (const ore of NAMES.games['deep-miner'].reasons) {
    const unobtaniumFrom = ore === 'unobtanium' ? [dugTile] : [];
    game.load(JSON.stringify({ ...onPad, cargo: [ore], unobtaniumFrom }));
    game.resume();
    await until(() => log.of('score').some(({ reason }) => reason === ore), ore);
  }
});

for (const { tag } of ONE_GAME) {
  describe('the released settings', () => {
    it('answer to each attribute, with and without its hyphens', () => {
      for (const [property, attributes] of Object.entries(ELEMENT.attributes)) {
        for (const attribute of attributes) {
          const game = document.createElement(tag);
          const value = VALUES[property] ?? true;
          expect(game[property], property).not.to.equal(value);
          game.setAttribute(attribute, value);
          expect(game[property], attribute).to.equal(value);
        }
      }
    });

    it('bind a key to each action', () => {
      const warnings = calls(console, 'warn');
      const game = document.createElement(tag);
      const keys = Object.fromEntries(ELEMENT.keyActions.map((name, at) => [name, [`F${at + 1}`]]));
      game.keys = keys;
      expect(game.keys).to.deep.include(keys);
      expect(warnings).to.be.empty;
    });

    it("report each of the player's changes by its name", async () => {
      const game = await mount(tag);
      const log = listen(game);
      button(game, 'Relaxed').click();
      button(game, 'Help').click();
      await game.updateComplete;
      find(game, 'input').focus();
      await press('ArrowLeft');
      game.start();
      await press('KeyM', 'KeyI', 'Digit2');
      const names = log.of('settingchange').map(({ name }) => name);
      expect(missing(ELEMENT.settingChanges, names)).to.deep.equal([]);
    });

    it('change the look through each custom property', async () => {
      const game = await mount(tag, 'no-demo');
      const STYLES = ['color', 'background', 'fontFamily', 'borderRadius'];
      const look = () =>
        [game, ...game.shadowRoot.querySelectorAll('*')]
          .flatMap((part) => STYLES.map((name) => getComputedStyle(part)[name]))
          .join();
      for (const name of ELEMENT.customProperties) {
        const value = { '--arcade-font': 'cursive', '--arcade-radius': '37px' }[name];
        game.style.cssText = `${name}: ${value ?? 'rgb(1, 2, 3)'}`;
        await until(() => look().includes(value ?? 'rgb(1, 2, 3)'), name);
        game.style.cssText = '';
        await until(() => !look().includes(value ?? 'rgb(1, 2, 3)'), name);
      }
    });
  });
}
