import { expect } from '@open-wc/testing';
import { GAMES } from './support/games.js';
import { button, frames, pageWith, served, textOf, until } from './support/page.js';

/** A loader on a server of its own that fails on cue; see scripts/conditions-plugin.mjs. */
function cdn(cue = '-', attributes = '') {
  const folder = `/flaky/${crypto.randomUUID()}`;
  return {
    script: `<script ${attributes} src="${folder}/${cue}/auto.js"></script>`,
    requests: async () => (await fetch(folder)).json(),
  };
}

/** Timers fire at once, and leave their waits in `waits`. Those that paint a game have none. */
const IMPATIENT =
  '<script>waits = []; { const later = setTimeout; setTimeout = (run, wait) => (wait && waits.push(wait), later(run)); }</script>';

describe('auto.js', () => {
  it('fetches only the games that near the viewport, later additions too, by the hash of the build', async () => {
    const { script, requests } = cdn();
    const page = await pageWith(
      `${script}<digger-game id="near"></digger-game><div style="height: 3000px"></div><qbert-game id="far"></qbert-game>`,
    );
    await until(() => page.near.phase === 'title');
    expect(textOf(page.near)).not.to.include('Loading');
    expect(textOf(page.far)).to.include('Loading');
    expect((await requests()).join()).to.match(/^digger-game\.js\?v=[\da-f]{10}$/);

    page.scrollTo(0, 9999);
    await until(() => page.far.phase === 'title');
    const added = page.document.createElement('just-dig');
    page.far.before(added);
    await frames();
    added.scrollIntoView();
    await until(() => added.phase === 'title');
    expect((await requests()).map((request) => request.split('.')[0])).to.deep.equal([
      'digger-game',
      'qbert-game',
      'just-dig',
    ]);
  });

  for (const { tag } of GAMES) {
    it(`holds the exact space of <${tag}>, so that nothing jumps`, async () => {
      const kinds = ['', 'touch="on"', 'no-toolbar', 'style="width: 290px"'];
      const games = kinds.map((attributes) => `<${tag} no-demo ${attributes}></${tag}>`).join('');
      const page = await pageWith(`${cdn().script}<div style="height: 3000px"></div>${games}`);
      const elements = [...page.document.querySelectorAll(tag)];
      const boxes = () =>
        elements.map(({ offsetTop, offsetLeft, offsetWidth, offsetHeight }) =>
          [offsetTop, offsetLeft, offsetWidth, offsetHeight].join(),
        );
      const before = boxes();
      expect(elements[0].offsetHeight).to.be.above(300);
      page.scrollTo(0, 3000);
      await until(() => elements[0].phase);
      await frames();
      expect(boxes()).to.deep.equal(before);
    });
  }

  it('retries with back-off, after errors and after garbage', async () => {
    const { script, requests } = cdn('ege');
    const page = await pageWith(`${IMPATIENT}${script}<digger-game id="game"></digger-game>`);
    await until(() => page.game.phase === 'title');
    expect([...page.waits]).to.deep.equal([250, 500, 1000]);
    expect(await requests()).to.have.length(4);
  });

  it('gives up after six retries, names the file, and offers a retry that bypasses the cache', async () => {
    const { script, requests } = cdn('eeeeeee');
    const page = await pageWith(`${IMPATIENT}${script}<deep-miner id="game"></deep-miner>`);
    await until(() => textOf(page.game).includes('Could not load deep-miner.js'));
    expect(await requests()).to.have.length(7);
    const late = page.document.body.appendChild(page.document.createElement('deep-miner'));
    await until(() => late.shadowRoot && button(late, 'Try again'));
    button(page.game, 'Try again').click();
    await until(() => page.game.phase === 'title' && late.phase === 'title');
    expect((await requests()).at(-1)).to.match(/&fresh=\d+$/);
  });

  it('says what it could not load, at once, when it is pasted inline', async () => {
    const code = await (await fetch('/dist/cdn/auto.js')).text();
    const page = await pageWith(
      `<script>warnings = []; console.warn = (text) => warnings.push(text)</script><script>${code}</script><just-dig id="game"></just-dig>`,
    );
    await until(() => textOf(page.game).includes('Could not load just-dig.js'));
    expect(page.warnings.join()).to.include('beside the page');
  });

  it('holds the exact space of a game that fills an upright phone', async () => {
    const page = await pageWith(
      `${cdn().script}<p style="height: 3000px"></p><deep-miner id="game" touch="on"></deep-miner>`,
    );
    page.frameElement.width = 320;
    await frames();
    expect(page.game.offsetHeight).to.equal(500);
    page.scrollTo(0, 3000);
    await until(() => page.game.phase);
    await frames();
    expect(page.game.offsetHeight).to.equal(500);
  });

  it('works as a module, under Trusted Types', async () => {
    const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    const page = await served(
      `${cdn('e', 'type="module"').script}<qbert-game id="game"></qbert-game>`,
      { 'Content-Security-Policy': policy },
    );
    await until(() => page.game.phase === 'title');
    expect(page.game.offsetHeight).to.be.above(300);
  });
});
