import { expect, fixture } from '@open-wc/testing';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import {
  button,
  condition,
  find,
  mount,
  replace,
  served,
  textOf,
  playUntil,
  until,
} from '../support/page.js';

const PLAYING = 'ai ai-speed="16" ai-skill="basic" overlay touch="on" seed="locked"';

for (const { tag } of GAMES) {
  const script = `<script src="/dist/cdn/${tag}.js"></script>`;

  describe(`<${tag}> in a locked-down page`, () => {
    it("runs under default-src 'self' and Trusted Types, and makes no request", async () => {
      const page = await served(`<!doctype html><body>${script}`, {
        'Content-Security-Policy':
          "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
        'Permissions-Policy': 'gamepad=(), fullscreen=()',
      });
      const faults = [];
      page.addEventListener('securitypolicyviolation', (event) =>
        faults.push(event.violatedDirective),
      );
      page.addEventListener('error', (event) => faults.push(event.message));
      const game = page.document.body.appendChild(page.document.createElement(tag));
      game.focus();
      for (const name of ['Help', 'Close']) {
        button(game, name).click();
        await game.updateComplete;
      }
      Object.assign(game, { ai: true, aiSpeed: 16, aiSkill: 'basic', overlay: true, touch: 'on' });
      await until(() => game.score > 0 && find(game, '.legend i'));
      expect(page.getComputedStyle(find(game, '.layout')).display).to.equal('grid');
      expect(find(game, '.legend i').style.getPropertyValue('--_mark')).not.to.equal('');
      expect(faults).to.be.empty;
      const requests = page.performance
        .getEntriesByType('resource')
        .map(({ name }) => new URL(name).pathname);
      expect(requests).to.deep.equal([`/dist/cdn/${tag}.js`]);
    });

    it('runs in a sandboxed frame, where reaching for storage throws', async () => {
      const frame = await fixture(
        '<iframe width="600" height="560" sandbox="allow-scripts"></iframe>',
      );
      const report = `onerror = (fault) => parent.postMessage(fault, '*'); addEventListener('score', ({ target }) => { target.stop(); parent.postMessage(target.best, '*'); })`;
      const message = new Promise((resolve) =>
        addEventListener('message', resolve, { once: true }),
      );
      frame.srcdoc = `<script>${report}</script>${script}<${tag} ${PLAYING}></${tag}>`;
      expect((await message).data).to.be.above(0);
    });

    it('runs from a file', async () => {
      const report = `onerror = (fault) => (document.title = fault); addEventListener('score', () => (document.title = location.protocol))`;
      const markup = `<script>${report}</script><script src="../dist/cdn/${tag}.js"></script><${tag} ${PLAYING}></${tag}>`;
      expect(await condition('open-file', markup)).to.equal('file:');
    });

    it('keeps a record in memory when storage is full, and leaves a newer one untouched', async () => {
      const key = `arcade-elements::${tag}:best:standard:ai`;
      localStorage.setItem(key, '{"version":2}');
      const game = await mount(tag, PLAYING);
      for (const storageKey of ['', 'full']) {
        Object.assign(game, { storageKey, ai: true });
        game.restart();
        await playUntil(() => game.score > 0);
        const { score } = game;
        game.stop();
        expect([game.best, { ...localStorage }]).to.deep.equal([score, { [key]: '{"version":2}' }]);
        replace(Storage.prototype, 'setItem', () => {
          throw new DOMException('Full', 'QuotaExceededError');
        });
      }
    });

    it('shows labels and reasons as text', async () => {
      const markup = '<img src=x onerror=alert(1)>{score}$&';
      const game = await mount(tag, 'overlay');
      game.labels = { play: markup, score: () => markup };
      await game.updateComplete;
      expect(button(game, markup)).to.exist;
      Object.assign(game, {
        pilot: () => ({ act: () => 0, thought: { reason: `<b>${markup}` } }),
        ai: true,
      });
      await until(() => textOf(game).includes(`<b>${markup}`));
      expect(find(game, 'img')).to.be.null;
    });
  });
}
