import { expect } from '@open-wc/testing';
import { GAMES } from '../support/games.js';
import { listen, pageWith, until } from '../support/page.js';

describe('the built scripts', () => {
  for (const { tag } of GAMES) {
    for (const type of ['', 'module']) {
      it(`run <${tag}> from one ${type || 'classic'} script tag, with no other game`, async () => {
        const script = `<script type="${type}" src="/dist/cdn/${tag}.js"></script>`;
        const page = await pageWith(
          `${script}<${tag} seed="abc" ai-speed="16" ai-skill="basic"></${tag}>`,
        );
        const log = listen(page.document);
        page.document.querySelector(tag).ai = true;
        await until(() => log.of('score').length > 0);
        expect(
          GAMES.map(({ tag }) => tag).filter((name) => page.customElements.get(name)),
        ).to.deep.equal([tag]);
      });
    }
  }

  it("add nothing to the page's globals, where its own Lit would find a second one", async () => {
    const namesIn = (page) => [page, page.Symbol].flatMap(Object.getOwnPropertyNames).sort();
    const empty = await pageWith('');
    const page = await pageWith(
      '<script src="/dist/cdn/all.js"></script><digger-game></digger-game>',
    );
    await until(() => page.document.querySelector('digger-game').shadowRoot?.firstElementChild);
    expect(namesIn(page)).to.deep.equal(namesIn(empty));
  });

  it("let a pilot from headless.js fly another bundle's element", async () => {
    const { digger } = await import('../../../dist/cdn/headless.js');
    const page = await pageWith(
      '<script src="/dist/cdn/all.js"></script><digger-game></digger-game>',
    );
    const game = page.document.querySelector('digger-game');
    Object.assign(game, { pilot: () => digger.pilot({ skill: 'basic' }), aiSpeed: 16, ai: true });
    await until(() => game.score > 0);
    expect(game.best).to.equal(0);
  });
});
