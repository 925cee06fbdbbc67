/** The CDN scripts are minified, templates and styles included. They must be the same games. */
import { expect } from '@open-wc/testing';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import { button, find, frames, listen, pageWith, playUntil } from '../support/page.js';

/** Plays to the sixth award, and describes all that the page and the player then have. */
async function outcome(page, tag) {
  const game = page.document.createElement(tag);
  Object.assign(game, { seed: 'built', aiSpeed: 16, overlay: true, noStorage: true, touch: 'on' });
  game.style.cssText = 'width: 500px; height: 480px';
  page.document.body.append(game);
  const log = listen(game);
  game.addEventListener('score', () => log.of('score').length === 6 && game.pause());
  await frames();
  button(game, 'Watch the AI').click();
  await playUntil(() => game.phase === 'paused', page);
  await frames();
  // A toolbar differs with what a frame may do, and animations with the moment.
  const parts = [...game.shadowRoot.querySelectorAll('.hud *, .thinking *, .pads *, canvas')];
  const boxes = parts.map((part) => [
    [...part.classList],
    Math.round(part.getBoundingClientRect().width),
  ]);
  const text = ['.hud', '.thinking', '.card'].map((part) =>
    find(game, part).textContent.replace(/\s/g, ''),
  );
  const result = {
    log: [...log],
    view: game.observe(),
    thought: game.thought,
    save: game.save?.(),
    boxes,
    text,
  };
  game.remove();
  return JSON.parse(JSON.stringify(result));
}

/** Each element of the title screen with its parent, its words and its computed styles. */
async function titleScreen(tag, script) {
  const page = await pageWith(script ? `<script src="/dist/cdn/${tag}.js"></script>` : '');
  const game = (script ? page : window).document.createElement(tag);
  Object.assign(game, { seed: 'built', noStorage: true, touch: 'on' });
  page.document.body.append(game);
  await frames();
  const parts = [...find(game, '.title').querySelectorAll('*')].map((part) => {
    const { color, backgroundColor, font, display } = page.getComputedStyle(part);
    const words = part.textContent.trim().split(/\s+/);
    return [
      part.parentNode.localName,
      part.localName,
      words,
      color,
      backgroundColor,
      font,
      display,
    ];
  });
  game.remove();
  return parts;
}

describe('a built script', () => {
  for (const { tag, headless } of GAMES) {
    it(`plays and shows <${tag}> as its source does`, async () => {
      const expected = await outcome(window, tag);
      expect(
        await outcome(await pageWith(`<script src="/dist/cdn/${tag}.js"></script>`), tag),
      ).to.deep.equal(expected);
    });

    it(`has the title screen of <${tag}> that its source has, down to the logo's shapes`, async () => {
      expect(await titleScreen(tag, true)).to.deep.equal(await titleScreen(tag, false));
    });

    it(`shares the runs of <${tag}> with pilots and hashes from another bundle`, async () => {
      const page = await pageWith(
        `<script src="/dist/cdn/${tag}.js"></script><${tag} seed="shared"></${tag}>`,
      );
      const game = page.document.querySelector(tag);
      const [pilot, twin] = [
        headless.pilot({ skill: 'basic' }),
        headless.start({ seed: 'shared' }),
      ];
      const hashes = [];
      function act(run) {
        if (run.tick % 100 === 0) hashes.push([run.hash(), twin.hash()]);
        const input = pilot.act(run);
        twin.step(input);
        return input;
      }
      Object.assign(game, { pilot: () => ({ act }), aiSpeed: 16, ai: true });
      await playUntil(() => hashes.length > 6, page);
      for (const [built, source] of hashes) expect(built).to.equal(source);
    });
  }
});
