import { expect, fixture } from '@open-wc/testing';
import { Input } from '../../../src/headless.js';
import '../../../src/index.js';
import { fakeClock, FRAME, framesAsked } from '../support/clock.js';
import { GAMES } from '../support/games.js';
import { inputsOf } from '../support/inputs.js';
import {
  afterTest,
  condition,
  find,
  frames,
  hold,
  listen,
  mount,
  pageWith,
  replace,
  spy,
  until,
} from '../support/page.js';

/** Gives a function that lists what is still registered outside the game, of all that is from now on. */
function watchRegistrations() {
  const live = new Map();
  const wrap = (object, name, note) => {
    const original = object[name];
    replace(object, name, function (...parameters) {
      const result = original.apply(this, parameters);
      note(this, parameters, result);
      return result;
    });
  };
  for (const { prototype, name } of [IntersectionObserver, ResizeObserver, MutationObserver]) {
    wrap(prototype, 'observe', (observer) => live.set(observer, name));
    wrap(prototype, 'disconnect', (observer) => live.delete(observer));
  }
  wrap(window, 'setInterval', (_, __, timer) => live.set(timer, 'interval'));
  wrap(window, 'clearInterval', (_, [timer]) => live.delete(timer));
  const signals = [];
  wrap(EventTarget.prototype, 'addEventListener', (target, [type, , options]) => {
    if (target === window || target === document || target instanceof MediaQueryList)
      signals.push([type, options?.signal]);
  });
  return () => [
    ...live.values(),
    ...signals.filter(([, signal]) => !signal?.aborted).map(([type]) => type),
  ];
}

for (const { tag } of GAMES) {
  describe(`the life of <${tag}>`, () => {
    it('frees frames, timers, observers and listeners when removed', async () => {
      const page = await fixture('<div></div>');
      const clock = fakeClock();
      const registered = watchRegistrations();
      const game = page.appendChild(document.createElement(tag));
      game.start();
      expect(await framesAsked(0.1)).to.be.above(0);
      expect(registered()).to.include.members(['interval', 'ResizeObserver', 'visibilitychange']);
      game.remove();
      expect(await framesAsked()).to.equal(0);
      expect(registered()).to.be.empty;
      expect(clock.countTimers()).to.equal(0);
    });

    it('keeps its run through a remount in one task, and a move to another document', async () => {
      const page = await pageWith('<body></body>');
      page.frameElement.hidden = true;
      fakeClock();
      const game = await mount(tag, 'ai ai-speed="16" ai-skill="basic"');
      await until(() => game.phase === 'playing');
      const log = listen(game);
      const { parentNode } = game;
      game.remove();
      parentNode.append(game);
      expect(await framesAsked((5 * FRAME) / 1000)).to.equal(5);

      page.frameElement.hidden = false;
      const { score } = game;
      page.document.body.append(game);
      await until(() => game.score > score);
      expect(log.of('gamestart')).to.be.empty;
      expect(page.getComputedStyle(find(game, '.layout')).display).to.equal('grid');
      page.document.body.removeChild(game);
      parentNode.append(game);
      expect(getComputedStyle(find(game, '.layout')).display).to.equal('grid');
    });

    it('survives being loaded twice, and honours properties set before that', async () => {
      const early = `<script>onerror = (e) => (window.fault = e); Object.assign(game, { seed: 'early', pace: 'relaxed', ai: true, labels: { score: 'Punkte' } })</script>`;
      const scripts = [tag, tag, 'all'].map(
        (name) => `<script src="/dist/cdn/${name}.js"></script>`,
      );
      const { game, fault } = await pageWith(
        `<${tag} id="game" seed="attribute"></${tag}>${early}${scripts.join('')}`,
      );
      await until(() => game.phase === 'playing');
      expect([fault, game.seed, game.pace]).to.deep.equal([undefined, 'early', 'relaxed']);
      expect(find(game, '[part=hud]').textContent).to.include('Punkte');
    });

    const WAYS_OUT_OF_SIGHT = {
      'off screen': (game, isOut) => (game.style.marginTop = isOut ? '3000px' : ''),
      hidden: (game, isOut) => (game.hidden = isOut),
    };
    for (const [way, set] of Object.entries(WAYS_OUT_OF_SIGHT)) {
      it(`uses no frames while ${way}; then an AI carries on and a person's game stays paused`, async () => {
        fakeClock();
        const game = await mount(tag, 'ai');
        const inputs = inputsOf(tag);
        await until(() => inputs.length > 0);
        set(game, true);
        await until(async () => (await framesAsked(0.1)) === 0);
        const ticks = inputs.length;
        expect([await framesAsked(), inputs.length]).to.deep.equal([0, ticks]);
        set(game, false);
        await inputs.settled();

        game.ai = false;
        set(game, true);
        await until(() => game.phase === 'paused');
        set(game, false);
        expect([await framesAsked(), game.phase]).to.deep.equal([0, 'paused']);
      });
    }

    it('pauses and lets go of keys in a background tab, and on page hide', async () => {
      fakeClock();
      const game = await mount(tag);
      const inputs = inputsOf(tag);
      game.start();
      await hold('ArrowLeft');
      dispatchEvent(new PageTransitionEvent('pagehide'));
      expect([game.phase, await framesAsked()]).to.deep.equal(['paused', 0]);
      dispatchEvent(new PageTransitionEvent('pageshow'));
      game.resume();
      expect(await inputs.settled()).to.equal(Input.None);

      let isCovered = true;
      afterTest(() => isCovered && condition('cover-tab', false));
      await condition('cover-tab', true);
      await until(() => document.hidden && game.phase === 'paused');
      await condition('cover-tab', (isCovered = false));
      expect(game.phase).to.equal('paused');
    });

    it('never races to catch up after the page has been stuck', async () => {
      const game = await mount(tag, 'ai');
      inputsOf(tag);
      await until(() => game.phase === 'playing');
      const request = requestAnimationFrame;
      replace(window, 'requestAnimationFrame', (callback) =>
        request((time) => callback(time + 60_000)),
      );
      const before = game.tick;
      await frames(4);
      expect(game.tick - before).to.be.at.most(4 * 7);
    });

    it('asks for no frames while paused, or on a title with no-demo', async () => {
      fakeClock();
      const game = await mount(tag, 'no-demo');
      expect(await framesAsked()).to.equal(0);
      game.start();
      game.pause();
      expect(await framesAsked()).to.equal(0);
    });

    it('slows down, and does not hold up the page, when a pilot is too slow for ai-speed', async () => {
      const game = await mount(tag, 'ai-speed="16"');
      let time = 0;
      replace(performance, 'now', () => time);
      const inputs = inputsOf(tag);
      Object.assign(game, { pilot: () => ({ act: () => ((time += 6), 0) }), ai: true });
      await until(() => inputs.length > 0);
      const [asked, before] = [spy(window, 'requestAnimationFrame'), inputs.length];
      await frames(10);
      expect(inputs.length - before).to.be.within(1, 2 * asked.count);
    });
  });
}
