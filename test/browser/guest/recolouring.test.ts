import { expect } from '@open-wc/testing';
import '../../../src/index.js';
import { finishWith, giveName, mountPair } from '../leaderboard/support.js';
import { GAMES, ONE_GAME } from '../support/games.js';
import {
  afterTest,
  button,
  condition,
  find,
  frames,
  mount,
  until,
  viewport,
} from '../support/page.js';
import { tourScreens } from '../support/screens.js';

const box = (element) => element.getBoundingClientRect();
const CLEAR = 'rgba(0, 0, 0, 0)';

/** Does what a high-contrast extension does. */
function recolour(element) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    ':not(#a), ::before, ::after { background: #fff !important; color: #000 !important }',
  );
  element.shadowRoot.adoptedStyleSheets = [...element.shadowRoot.adoptedStyleSheets, sheet];
}

/** The boxes, other than cards, whose backgrounds hide more than a quarter of the board. */
function coversOf(game) {
  const board = box(find(game, 'canvas'));
  return [...game.shadowRoot.querySelectorAll('.layout > :not(canvas), .layout > * *')]
    .filter((part) => {
      const { left, right, top, bottom } = box(part);
      const width = Math.max(0, Math.min(right, board.right) - Math.max(left, board.left));
      const height = Math.max(0, Math.min(bottom, board.bottom) - Math.max(top, board.top));
      const isPainted = getComputedStyle(part).backgroundColor !== CLEAR;
      return (
        isPainted &&
        !part.closest('.card, svg *') &&
        width * height > (board.width * board.height) / 4
      );
    })
    .map((part) => part.getAttribute('class') ?? part.localName);
}

for (const entry of GAMES) {
  describe(`<${entry.tag}> under an extension that recolours every box`, () => {
    for (const [width, height] of [
      [390, 664],
      [740, 340],
    ]) {
      it(`keeps its board in view on every screen at ${width} x ${height}`, async () => {
        await viewport(width, height);
        const game = await mount(entry.tag, 'touch="on"');
        recolour(game);
        await tourScreens(game, entry, (screen) => {
          expect(coversOf(game), screen).to.eql([]);
          const veil = getComputedStyle(find(game, '.layout'), '::after');
          if (veil.content !== 'none') expect(Number(veil.opacity), screen).to.be.below(0.5);
        });
      });
    }
  });
}

describe("a visitor's own colours", () => {
  const [{ tag }] = ONE_GAME;

  async function replaying() {
    const game = await mount(tag, 'no-demo');
    game.start();
    await until(() => game.tick > 2);
    game.replay = game.exportReplay();
    await until(() => find(game, '.timeline'));
    return game;
  }

  it('leave a mark on the chosen pace and on a pressed tool', async () => {
    const game = await mount(tag, 'no-demo');
    recolour(game);
    const ringOf = (name) => getComputedStyle(button(game, name)).boxShadow;
    expect(ringOf('Standard')).to.match(/^rgb\(0, 0, 0\).*2px inset/);
    expect(ringOf('Relaxed')).to.equal('none');
    game.ai = true;
    await frames();
    expect(getComputedStyle(find(game, '.tool[aria-pressed=true]'), '::after')).to.include({
      borderTopWidth: '2px',
      borderTopColor: 'rgb(0, 0, 0)',
    });
  });

  it("leave a replay's timeline in view", async () => {
    const game = await replaying();
    recolour(game);
    expect(getComputedStyle(find(game, '.timeline input')).backgroundColor).to.equal(CLEAR);
    expect(getComputedStyle(find(game, '.timeline'), '::before').backgroundImage).to.include(
      'gradient',
    );
  });

  it("leave a mark on the player's own row of a leaderboard", async () => {
    const pair = await mountPair('no-storage');
    await finishWith(pair, 5);
    await giveName(pair, 'a');
    recolour(pair.board);
    expect(getComputedStyle(find(pair.board, '[aria-current] > *'))).to.include({
      borderLeftWidth: '3px',
      borderLeftColor: 'rgb(0, 0, 0)',
    });
  });

  it("leave the legend's marks as they are on the board, also when forced", async function () {
    // Only Chromium's driver can force colours on a running browser.
    if (!navigator.userAgent.includes('Chrome')) this.skip();
    const game = await mount(tag, 'ai overlay');
    await until(() => find(game, '.legend i'));
    const colour = () => getComputedStyle(find(game, '.legend i')).backgroundColor;
    const own = colour();
    afterTest(() => condition('forced-colours', 'none'));
    await condition('forced-colours', 'active');
    await until(() => matchMedia('(forced-colors: active)').matches);
    expect(colour()).to.equal(own);
    recolour(game);
    expect(colour()).to.equal(own);
  });
});
