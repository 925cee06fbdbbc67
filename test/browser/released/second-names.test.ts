/** The names of the second release. `names.test.ts` tries the custom properties and keys, which did not change. */
import { expect, fixture } from '@open-wc/testing';
import '../../../src/arcade-editor.js';
import '../../../src/index.js';
import { missing, missingMembers, NAMES, SECOND_NAMES } from '../../released.js';
import { finishWith, giveName, mountPair } from '../leaderboard/support.js';
import { type } from '../support/editor.js';
import { GAMES } from '../support/games.js';
import { button, find, listen, mount, pageWith, playUntil, until } from '../support/page.js';

const { everyGame, games, otherElements } = SECOND_NAMES;

const missingParts = (element, parts) => parts.filter((name) => !find(element, `[part~=${name}]`));

function detailsOf(element, eventType) {
  const details = [];
  element.addEventListener(eventType, ({ detail }) => details.push(detail));
  return details;
}

describe('the second release', () => {
  it('has every script still built', async () => {
    for (const file of SECOND_NAMES.cdn)
      expect((await fetch(`/dist/cdn/${file}`)).ok, file).to.be.true;
    const modules = {
      './headless': await import('../../../dist/cdn/headless.js'),
      './kit': await import('../../../dist/cdn/kit.js'),
    };
    for (const [entry, module] of Object.entries(modules))
      expect(missingMembers(SECOND_NAMES.entries[entry].values, module)).to.eql([]);
  });

  it('has the custom properties and key actions of the first', () => {
    expect(missing(everyGame.customProperties, NAMES.element.customProperties)).to.eql([]);
    expect(missing(SECOND_NAMES.keyActions, NAMES.element.keyActions)).to.eql([]);
  });

  for (const language of SECOND_NAMES.locales) {
    it(`still has the locale ${language}`, async () => {
      const { document } = await pageWith(`<script src="/dist/cdn/just-dig.js"></script>
        <script src="/dist/cdn/locales/${language}.js"></script>
        <just-dig lang="${language}" no-demo></just-dig>`);
      const game = document.querySelector('just-dig');
      await game.updateComplete;
      expect(find(game, '[part~=primary]').textContent.trim()).not.to.be.oneOf(['', 'Play']);
    });
  }

  for (const [tag, own] of Object.entries({ ...games, ...otherElements })) {
    const names = (kind) => [...(tag in games ? everyGame[kind] : []), ...(own[kind] ?? [])];

    it(`has the attributes, properties and methods of <${tag}> still there`, () => {
      const element = document.createElement(tag);
      expect(missing(names('attributes'), element.constructor.observedAttributes)).to.eql([]);
      expect(missingMembers(names('statics'), element.constructor)).to.eql([]);
      expect(missingMembers([...names('readable'), ...names('writable')], element)).to.eql([]);
      for (const name of names('writable'))
        expect(Reflect.set(element, name, element[name]), name).to.be.true;
      for (const name of names('methods')) expect(element[name], name).to.be.a('function');
    });

    it(`has the labels, placeholders and skin roles of <${tag}> still there`, () => {
      const { defaultLabels, skinRoles } = customElements.get(tag);
      const lost = names('labels').filter((label) => {
        const [key, ...placeholders] = label.split(' ');
        return !(key in defaultLabels) || missing(placeholders, defaultLabels[key]).length > 0;
      });
      expect(lost).to.eql([]);
      for (const [kind, roles] of Object.entries(own.skinRoles ?? {}))
        expect(missing(roles, skinRoles[kind]), kind).to.eql([]);
    });
  }

  // The shell makes all of these, and `names.test.ts` shows that each game sends every event.
  it("has a game's parts, slots and event fields still shown in play", async () => {
    const { tag, loser } = GAMES.find(({ tag }) => tag === 'qbert-game');
    const game = await mount(tag, 'seed="abc" touch="on" ai-speed="16" ai-skill="basic"');
    const log = listen(game);
    let { parts, slots } = everyGame;
    const looking = (condition) => () => {
      parts = missingParts(game, parts);
      slots = slots.filter((name) => !find(game, `slot[name=${name}]`));
      return condition();
    };
    await until(looking(() => button(game, 'Play')));
    game.start();
    await until(looking(() => find(game, '[part~=banner]')));
    game.stop();
    await until(() => button(game, 'Watch the AI'));
    button(game, 'Watch the AI').click();
    await playUntil(looking(() => log.of('stageclear').length > 0));
    game.pilot = loser;
    game.restart();
    await playUntil(looking(() => find(game, 'slot[name=gameover]')));
    expect([parts, slots]).to.eql([[], []]);
    for (const [eventType, fields] of Object.entries(everyGame.events))
      expect(log.of(eventType)[0], eventType).to.include.keys(fields);
  });

  it("has the editor's parts and event fields still shown", async () => {
    const { parts, events } = otherElements['arcade-editor'];
    const editor = await fixture('<arcade-editor></arcade-editor>');
    const details = detailsOf(editor, 'levelchange');
    await type(editor, `Title\n${editor.value}`);
    expect(missingParts(editor, parts)).to.eql([]);
    expect(details[0]).to.include.keys(events.levelchange);
  });

  it("has the leaderboard's parts and event fields still shown", async () => {
    const { parts, events } = otherElements['arcade-leaderboard'];
    const pair = await mountPair();
    const details = detailsOf(pair.board, 'scoresubmit');
    await finishWith(pair, 5);
    // Away from the game's last card, the form is in the leaderboard.
    pair.game.stop();
    await until(() => find(pair.board, 'form'));
    const notInForm = missingParts(pair.board, parts);
    await giveName(pair, 'Ada');
    expect(missingParts(pair.board, notInForm)).to.eql([]);
    expect(details[0]).to.include.keys(events.scoresubmit);
  });
});
