import { expect, fixture } from '@open-wc/testing';
import '../../../src/arcade-editor.js';
import { award } from '../../../src/core/sim.js';
import '../../../src/index.js';
import '../../../src/locales/de.js';
import { finishWith, giveName, mountPair, says } from '../leaderboard/support.js';
import { GAMES } from '../support/games.js';
import { simOf } from '../support/inputs.js';
import { find, frames, mount, replace, textOf, until } from '../support/page.js';
import { tourScreens } from '../support/screens.js';

const marked = (text) => text.replace(/\S.*\S|\S/s, '«$&»');

function font(text) {
  const [outer, inner] = [document.createElement('font'), document.createElement('font')];
  inner.append(marked(text));
  outer.append(inner);
  return outer;
}

/** What translators do to a text node. They also take blank ones, and none heeds `translate="no"`. */
const KEEPING_MARKERS = {
  'puts elements in place of text': (text) => text.replaceWith(font(text.data)),
  'inserts and then removes': (text) => (text.before(font(text.data)), text.remove()),
  'puts new text nodes in': (text) => text.replaceWith(marked(text.data)),
};
const TRANSLATORS = {
  ...KEEPING_MARKERS,
  "sets an element's whole text": (text) => {
    const parent = text.parentElement;
    if (parent?.children.length === 0 && text.data.trim())
      parent.textContent = marked(parent.textContent);
  },
};

function translate(element, translator) {
  const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts)
    if (text.data && !text.data.includes('«') && !text.parentElement?.closest('style, svg'))
      translator(text);
}

for (const [name, translator] of Object.entries(TRANSLATORS)) {
  describe(`under a translator that ${name}`, () => {
    for (const { tag } of GAMES) {
      it(`the score of <${tag}> keeps counting`, async () => {
        let points = 0;
        replace(simOf(tag), 'step', (state, _, events) => {
          if (points) award(state, events, points, 'test');
          points = 0;
        });
        const game = await mount(tag);
        game.start();
        await game.updateComplete;
        for (const total of ['25', '50']) {
          translate(game, translator);
          points = 25;
          await until(() => find(game, '.score b').textContent === total, total);
        }
        const isKept = name in KEEPING_MARKERS;
        expect(find(game, '.score small').textContent).to.equal(isKept ? '«Score»' : 'Score');
      });
    }

    it("the leaderboard's rows keep changing", async () => {
      const pair = await mountPair();
      for (const [player, points] of Object.entries({ Ann: 100, Bo: 200 })) {
        translate(pair.board, translator);
        await finishWith(pair, points);
        await giveName(pair, player);
        await says(pair.board, player);
      }
      expect(find(pair.board, 'tbody .score').textContent).to.equal('200');
    });

    for (const tag of ['deep-miner', 'arcade-leaderboard', 'arcade-editor']) {
      it(`every text of <${tag}> can change, and none is left over`, async () => {
        const page = await fixture(`<div><${tag}></${tag}><${tag}></${tag}></div>`);
        await frames();
        const [translated, plain] = page.children;
        translate(translated, translator);
        page.lang = 'de';
        await frames();
        expect(textOf(translated).replace(/[«»]/g, '')).to.equal(textOf(plain));
      });
    }
  });
}

it('a game that is translated on every screen goes through them all', async () => {
  const [entry] = GAMES;
  const game = await mount(entry.tag);
  await tourScreens(game, entry, () =>
    translate(
      game,
      (text) => text.parentElement?.closest('button') || text.replaceWith(font(text.data)),
    ),
  );
  expect(find(game, '.over .heading').textContent).to.include('«Game over»');
});

it('the original words come back when the translator restores its nodes', async () => {
  const game = await mount('just-dig');
  const label = find(game, '.score small');
  const [text, translation] = [label.lastChild, font('Score')];
  text.replaceWith(translation);
  await frames(1);
  expect(label.textContent).to.equal('«Score»');
  translation.replaceWith(text);
  await frames(1);
  expect(label.textContent).to.equal('Score');
});
