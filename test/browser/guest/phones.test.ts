import { expect, fixture } from '@open-wc/testing';
import '../../../src/index.js';
import { GAMES, ONE_GAME } from '../support/games.js';
import { inputsOf } from '../support/inputs.js';
import {
  afterTest,
  button,
  find,
  frames,
  mount,
  press,
  replace,
  tap,
  touch,
  until,
  viewport,
} from '../support/page.js';

// A phone's scrollbar takes no room, but desktop Firefox's does.
document.documentElement.style.scrollbarWidth = 'none';

const box = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

/** A game far down a page that scrolls. */
async function inLongPage(tag) {
  document.body.style.margin = '0';
  afterTest(() => (document.body.style.margin = ''));
  const page = await fixture(
    `<div style="padding: 1500px 0"><${tag} touch="on" no-demo no-storage></${tag}></div>`,
  );
  await frames();
  return page.firstElementChild;
}

async function tapAndDraw(element) {
  await tap(element);
  await frames();
}

function expectControlsInView(game, where) {
  for (const part of game.shadowRoot.querySelectorAll('canvas, [data-action], .tool.pause')) {
    const { top, bottom } = box(part);
    expect(Math.min(top, innerHeight - bottom), `${part.className} ${where}`).to.be.at.least(-1);
  }
}

/** Scrolls the page until a button is barely at the top of the screen. */
async function scrollTight(part) {
  scrollBy(0, box(part).top - 2);
  await frames();
}

for (const { tag } of GAMES) {
  describe(`<${tag}> on a phone`, () => {
    it('comes into view, pads and all, when its player taps Play or Resume', async () => {
      const game = await inLongPage(tag);
      inputsOf(tag);
      for (const [width, height] of [
        [390, 664],
        [390, 720],
        [320, 568],
        [844, 340],
      ]) {
        await viewport(width, height);
        for (const [name, leave] of [
          ['Play', () => game.pause()],
          ['Resume', () => game.stop()],
        ]) {
          await frames();
          const start = button(game, name) ?? button(game, 'Continue');
          await scrollTight(start);
          await tapAndDraw(start);
          expect(game.phase).to.equal('playing');
          expectControlsInView(game, `after ${name} at ${width} x ${height}`);
          leave();
        }
      }
    });

    it('comes into view, toolbar and all, when its visitor taps Watch the AI', async () => {
      await viewport(390, 664);
      const game = await inLongPage(tag);
      const watch = button(game, 'Watch the AI');
      scrollBy(0, box(watch).bottom - innerHeight + 2);
      await frames();
      await tapAndDraw(watch);
      expect(game.phase).to.equal('playing');
      expectControlsInView(game, 'after Watch the AI');
    });

    it("shows its whole menu under a page's header", async () => {
      await viewport(390, 664);
      const game = await inLongPage(tag);
      game.parentElement.style.padding = '88px 12px';
      scrollTo(0, 0);
      await frames();
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      expect(box(find(game, '.choice')).bottom).to.be.at.most(innerHeight);
    });

    it('keeps its board clear of the title in a short, wide box', async () => {
      await viewport(600, 300);
      const game = await mount(tag, 'no-demo');
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const { left, right, top, bottom, width } = box(find(game, 'canvas'));
      const middle = { left: left + width / 10, right: right - width / 10, top, bottom };
      for (const part of game.shadowRoot.querySelectorAll('.title :is(button, p, .logo)'))
        expect(overlap(box(part), middle), part.textContent).to.be.false;
    });
  });
}

for (const { tag } of ONE_GAME) {
  describe('a game on a phone', () => {
    it('pauses, in view, when the phone is turned', async () => {
      await viewport(390, 664);
      const game = await inLongPage(tag);
      await scrollTight(button(game, 'Play'));
      await tapAndDraw(button(game, 'Play'));
      await viewport(844, 340);
      await until(() => game.phase === 'paused');
      expectControlsInView(game, 'after the turn');
    });

    it('never scrolls for a method or a menu, also where preventScroll is ignored', async () => {
      const { focus } = HTMLElement.prototype;
      replace(HTMLElement.prototype, 'focus', function () {
        focus.call(this);
        this.scrollIntoView();
      });
      const game = await inLongPage(tag);
      scrollTo(0, 1100);
      await frames();
      for (const method of ['focus', 'start', 'pause', 'resume', 'restart', 'pause']) {
        game.blur();
        game[method]();
      }
      game.focus();
      await press('ArrowDown');
      expect([game.shadowRoot.activeElement.localName, scrollY]).to.eql(['button', 1100]);
    });

    it('pauses once for a tap while the other thumb is on a pad', async () => {
      const game = await mount(tag, 'touch="on"');
      game.start();
      await frames();
      await touch(find(game, '[data-action=left]'));
      await tapAndDraw(button(game, 'Pause'));
      await frames(10);
      expect(game.phase).to.equal('paused');
    });

    it("keeps a pad's touch from the page's own gestures", async () => {
      const game = await mount(tag, 'touch="on"');
      const heard = [];
      const { signal } = ((stop) => (afterTest(() => stop.abort()), stop))(new AbortController());
      for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove', 'touchend'])
        document.addEventListener(type, () => heard.push(type), { signal });
      const inputs = inputsOf(tag);
      game.start();
      await frames();
      const finger = await touch(find(game, '[data-action=left]'));
      await inputs.settled();
      await finger.slideTo(find(game, '[data-action=right]'));
      await inputs.settled();
      await finger.lift();
      expect([new Set(inputs.filter(Boolean)).size, heard]).to.eql([2, []]);
    });

    it('starts for a tap that the page has cancelled', async () => {
      const game = await mount(tag, 'touch="on"');
      game.parentElement.addEventListener('touchstart', (event) => event.preventDefault());
      await tapAndDraw(button(game, 'Play'));
      expect([game.phase, document.activeElement === game]).to.eql(['playing', true]);
    });
  });
}

describe('<deep-miner> on an upright phone', () => {
  for (const [width, height] of [
    [390, 664],
    [320, 568],
  ]) {
    it(`fills ${width} x ${height}, with its pads over the corners and the rig in the clear`, async () => {
      await viewport(width, height);
      const game = await inLongPage('deep-miner');
      game.scrollIntoView();
      game.start();
      const canvas = find(game, 'canvas');
      await until(() => canvas.height > canvas.width && find(game, '.cue.left'));
      const board = box(canvas);
      expect([box(game).height, board.width]).to.eql([height, width]);
      expect(board.height).to.be.above(0.8 * height);
      expect(board.width / board.height).to.be.closeTo(canvas.width / canvas.height, 0.005);
      const covers = [...game.shadowRoot.querySelectorAll('.pad, .dials')].map(box);
      for (const cover of covers) expect(overlap(cover, board)).to.be.true;
      // The hints stand on each side of the rig, and under it.
      for (const cue of game.shadowRoot.querySelectorAll('.cue'))
        expect(covers.some((cover) => overlap(cover, box(cue)))).to.be.false;
    });
  }
});
