import { expect, fixture } from '@open-wc/testing';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import {
  afterTest,
  button,
  click,
  condition,
  find,
  frames,
  mount,
  pageWith,
  picture,
  isDrawn,
  replace,
  until,
  viewport,
} from '../support/page.js';

const box = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

function expectWithin(inner, outer, what) {
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  expect(Math.min(...margins), what).to.be.at.least(-1);
}

function expectUndistorted(game) {
  const canvas = find(game, 'canvas');
  expect(box(canvas).width / box(canvas).height).to.be.closeTo(canvas.width / canvas.height, 0.02);
  expectWithin(box(canvas), box(game), 'the board');
}

for (const { tag } of GAMES) {
  describe(`the layout of <${tag}>`, () => {
    it("fits the column and the viewport's height with no CSS, in any kind of parent", async () => {
      for (const parent of [
        'width: 300px',
        '',
        'display: flex',
        'display: grid; place-items: center',
        'float: left',
      ]) {
        const page = await fixture(`<div style="${parent}"><${tag} no-demo></${tag}></div>`);
        const game = page.firstElementChild;
        await until(() => find(game, 'canvas').width > 0);
        expect(box(game).height, parent).to.be.within(250, innerHeight);
        expect(box(find(game, 'canvas')).width, parent).to.be.within(
          box(game).width * 0.95,
          box(page).width + 1,
        );
        expectUndistorted(game);
        page.remove();
      }
    });

    it('shares a grid of 1fr columns equally, also as a replay', async () => {
      const page = await fixture(
        `<div style="display: grid; grid-template-columns: 1fr 1fr 1fr; width: 780px">${`<${tag} no-demo></${tag}>`.repeat(3)}</div>`,
      );
      const games = [...page.children];
      games[0].start();
      await until(() => games[0].tick > 2);
      const replay = games[0].exportReplay();
      for (const game of games) game.replay = replay;
      await until(() => games.every((game) => find(game, '.player')));
      for (const game of games) {
        expect(box(game).width).to.be.closeTo(260, 1);
        expectWithin(box(game), box(page), 'a replay');
      }
    });

    it('letterboxes in any size, zero included, and its bitmap never affects layout', async () => {
      const game = await mount(tag, 'ai');
      for (const [width, height] of [
        [700, 200],
        [300, 900],
        [0, 0],
        [500, 500],
      ]) {
        Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
        await frames(2);
        expect([box(game).width, box(game).height]).to.deep.equal([width, height]);
        if (width > 0) expectUndistorted(game);
      }
      game.removeAttribute('style');
      const { width, height } = box(game);
      Object.assign(find(game, 'canvas'), { width: 3000, height: 50 });
      expect(box(game)).to.include({ width, height });
      game.hidden = true;
      expect(game.getClientRects()).to.have.length(0);
    });

    it("has the art's own bitmap on a dense screen, and a finer one when the ratio drops while it is paused", async () => {
      const game = await mount(tag, 'no-demo style="width: 500px; height: 400px"');
      const canvas = find(game, 'canvas');
      afterTest(() => condition('pixel-ratio', 1));
      await condition('pixel-ratio', 4);
      await until(() => getComputedStyle(canvas).imageRendering === 'pixelated');
      expect(canvas.getContext('2d').getTransform().a).to.equal(1);
      await condition('pixel-ratio', 1.25);
      const needed = Math.round(box(canvas).width * 1.25);
      await until(() => canvas.width >= needed && canvas.width < needed + 450);
      expect(getComputedStyle(canvas).imageRendering).to.equal('auto');
    });

    it('has a coarser bitmap while play cannot keep up, but not for a hiccup or once paused', async () => {
      const game = await mount(tag, 'no-demo ai-skill="basic" style="width: 760px; height: 580px"');
      const canvas = find(game, 'canvas');
      await until(() => isDrawn(game));
      const fine = canvas.width;
      const look = () => [canvas.width < fine, getComputedStyle(canvas).imageRendering];
      let [time, onFrame] = [0];
      replace(window, 'requestAnimationFrame', (callback) => ((onFrame = callback), 1));
      const play = (count, gap) => Array.from({ length: count }, () => onFrame((time += gap)));
      game.ai = true;
      game.start();
      play(3, 100);
      play(20, 1000 / 60);
      expect(look()).to.deep.equal([false, 'auto']);
      play(12, 1000 / 30);
      expect(look()).to.deep.equal([true, 'pixelated']);
      game.pause();
      await game.updateComplete;
      expect(look()).to.deep.equal([false, 'auto']);
    });

    it('is usable from 280 px to 4K, with controls that never cover the board', async () => {
      const game = await mount(tag, 'touch="on" no-demo');
      document.body.style.margin = '0';
      afterTest(() => (document.body.style.margin = ''));
      for (const [width, height] of [
        [280, 600],
        [390, 700],
        [560, 300],
        [740, 340],
        [3840, 2160],
      ]) {
        await viewport(width, height);
        for (const change of [
          () => game.stop(),
          () => game.start(),
          () => (game.ai = true),
          () => game.pause(),
        ]) {
          change();
          await game.updateComplete;
          const where = `${width} px, ${game.phase}`;
          expectWithin(box(game), { left: 0, top: 0, right: width, bottom: height }, where);
          for (const animation of game.shadowRoot.getAnimations()) animation.finish();
          for (const part of game.shadowRoot.querySelectorAll('button, [data-action], .hud > *')) {
            if (box(part).width === 0) continue;
            expectWithin(box(part), box(game), `${part.className} at ${where}`);
            if (part.matches('button'))
              expect(Math.min(box(part).width, box(part).height), where).to.be.at.least(43.9);
          }
          const board = box(find(game, 'canvas'));
          const toolbar = box(find(game, '.toolbar'));
          expect(overlap(toolbar, board), `the toolbar at ${width} px`).to.be.false;
          // A picture that fills an upright phone has see-through pads over it.
          const isFilled = tag === 'deep-miner' && width < height;
          for (const key of game.shadowRoot.querySelectorAll('[data-action]'))
            expect(
              (isFilled ? [toolbar] : [board, toolbar]).filter((each) => overlap(box(key), each)),
              `${width} px`,
            ).to.be.empty;
          expect(board.width).to.be.above(Math.min(width, height) / 2);
        }
        game.ai = false;
      }
    });

    it("is untouched by the page's text styles and direction", async () => {
      const page = await fixture(
        `<div style="display: flow-root; width: 500px"><${tag} no-demo></${tag}></div>`,
      );
      const game = page.firstElementChild;
      const boxes = () =>
        [...game.shadowRoot.querySelectorAll('p, button, canvas')].flatMap((part) => [
          box(part).x,
          box(part).y,
          box(part).width,
        ]);
      await game.updateComplete;
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const before = boxes();
      page.dir = 'rtl';
      page.style.cssText +=
        'font: italic 40px/3 serif; letter-spacing: 5px; word-spacing: 9px; text-transform: uppercase; text-indent: 30px; white-space: pre; text-align: right';
      // Centring rounds a fraction of a pixel the other way.
      boxes().forEach((value, index) => expect(value).to.be.closeTo(before[index], 0.1));
    });

    it('repaints a restored canvas, though the cached art was lost with it', async () => {
      const page = await pageWith(
        `<script>for (const kind of [HTMLCanvasElement, OffscreenCanvas]) { const get = kind.prototype.getContext; kind.prototype.getContext = function (...p) { (window.made ??= new Set()).add(this); return get.apply(this, p); }; }</script><script src="/dist/cdn/${tag}.js"></script><${tag} id="game" no-demo seed="a"></${tag}>`,
      );
      const canvas = () => find(page.game, 'canvas');
      await until(() => isDrawn(page.game));
      const before = picture(page.game);
      for (const each of [...page.made]) each.getContext('2d').reset();
      expect(picture(page.game)).not.to.equal(before);
      canvas().dispatchEvent(new Event('contextrestored'));
      expect(picture(page.game) === before).to.be.true;
    });

    it('offers fullscreen only where it can work, and shrugs off a refusal', async () => {
      const game = await mount(tag);
      let asked = 0;
      replace(game, 'requestFullscreen', () => (asked++, Promise.reject(new TypeError('Refused'))));
      await click(button(game, 'Fullscreen'));
      await frames();
      expect([asked, button(game, 'Fullscreen').ariaPressed]).to.deep.equal([1, 'false']);
      replace(document, 'fullscreenEnabled', false);
      game.muted = true;
      await game.updateComplete;
      expect(button(game, 'Fullscreen')).to.be.undefined;
    });

    it("takes the host's theme through parts, properties and states", async () => {
      const theme = `${tag} { --arcade-accent: rgb(1, 2, 3); --arcade-text: rgb(4, 5, 6); --arcade-background: rgb(7, 8, 9); --arcade-font: cursive; --arcade-radius: 3px } ${tag}:state(paused) { opacity: 0.5 } ${['canvas', 'hud', 'toolbar', 'touch'].map((part) => `${tag}::part(${part})`)} { order: 7 }`;
      const game = (await fixture(`<div><style>${theme}</style><${tag} touch="on"></${tag}></div>`))
        .lastElementChild;
      await game.updateComplete;
      const style = (selector) => getComputedStyle(find(game, selector));
      expect(style('.frame')).to.include({
        color: 'rgb(4, 5, 6)',
        backgroundColor: 'rgb(7, 8, 9)',
        fontFamily: 'cursive',
        borderTopLeftRadius: '3px',
      });
      expect(getComputedStyle(button(game, 'Play')).backgroundColor).to.equal('rgb(1, 2, 3)');
      for (const part of game.shadowRoot.querySelectorAll('.layout > [part], .toolbar'))
        expect(getComputedStyle(part).order).to.equal('7');
      game.start();
      game.pause();
      expect(getComputedStyle(game).opacity).to.equal('0.5');
    });
  });
}
