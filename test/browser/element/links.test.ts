/** Where a shared link leads, and what opening one does. */
import { expect, fixture } from '@open-wc/testing';
import { Input, justDig } from '../../../src/headless.js';
import '../../../src/index.js';
import {
  afterTest,
  button,
  find,
  frames,
  mount,
  pageWith,
  replace,
  served,
  textOf,
  until,
} from '../support/page.js';

const run = justDig.start({ seed: 'rival' });
while (run.tick < 100) run.step(Input.Left);
const REPLAY = run.exportReplay();
const HERE = location.origin + location.pathname;
const SCRIPT = '<script src="/dist/cdn/just-dig.js"></script>';

function goTo(fragment) {
  afterTest(() => history.replaceState(null, '', location.pathname + location.search));
  location.hash = fragment;
}

const offersLink = (game) => until(() => game.shadowRoot && textOf(game).includes('Score to beat'));

/** The link that Share gives, with the replay left out. */
async function linkOf(game) {
  const sent = [];
  replace(game.ownerDocument.defaultView.navigator, 'share', async ({ url }) => sent.push(url));
  game.start();
  game.end();
  await until(() => button(game, 'Share'));
  button(game, 'Share').click();
  return sent[0].replace(game.exportReplay(), '…');
}

describe('a shared link', () => {
  it('leads to the canonical address of a page that has one', async () => {
    const canonical = await fixture('<link rel="canonical" href="/?page_id=42#top">');
    const game = await mount('just-dig', 'share');
    expect(await linkOf(game)).to.equal(`${location.origin}/?page_id=42#arcade=…`);
    canonical.remove();
    expect(await linkOf(game)).to.equal(`${HERE}#arcade=…`);
  });

  for (const [fragment, link] of [
    ['#section', '#arcade=…'],
    ['#/play', '#/play?arcade=…'],
    ['#!/play?token=secret', '#!/play?arcade=…'],
    ['#/play?arcade=old', '#/play?arcade=…'],
  ]) {
    it(`from a page at ${fragment} ends in ${link}`, async () => {
      goTo(fragment);
      expect(await linkOf(await mount('just-dig', 'share'))).to.equal(HERE + link);
    });
  }

  it('keeps the route and the query that the host has given', async () => {
    const game = await mount('just-dig', 'share="https://example.com/app#/play?lang=de"');
    expect(await linkOf(game)).to.equal('https://example.com/app#/play?lang=de&arcade=…');
  });

  it('from a srcdoc frame leads to the page around it, and opens in that frame', async () => {
    const { document: inner } = await pageWith(`${SCRIPT}<just-dig share></just-dig>`);
    const game = inner.querySelector('just-dig');
    expect(await linkOf(game)).to.equal(`${HERE}#arcade=…`);
    goTo(`#arcade=${REPLAY}`);
    await offersLink(game);
  });

  for (const start of ['#arcade%3D', '#arcade%253d', '#/play?arcade=', '#/play?a=1&arcade=']) {
    it(`opens when it begins with ${start}`, async () => {
      goTo(start + REPLAY);
      await offersLink(await mount('just-dig', 'share'));
    });
  }

  it('opens over a game-over card, also for the second time', async () => {
    const game = await mount('just-dig', 'share');
    for (let time = 0; time < 2; time++) {
      game.start();
      game.end();
      await until(() => find(game, '.over'));
      goTo(`#arcade=${REPLAY}`);
      if (time > 0) location.replace(location.href);
      await offersLink(game);
    }
  });

  it('brings the first game that takes it into view', async () => {
    goTo(`#arcade=${REPLAY}`);
    const gap = '<div style="height: 2000px"></div>';
    const page =
      await fixture(`<div><just-dig></just-dig>${gap}<just-dig share id="first"></just-dig>
      ${gap}<just-dig share></just-dig></div>`);
    await frames();
    const { top, bottom } = page.querySelector('#first').getBoundingClientRect();
    expect([top > -1, bottom < innerHeight + 1]).to.eql([true, true]);
  });

  it('makes the loader fetch a game that is far down the page', async () => {
    const view = await served(
      '<script src="/dist/cdn/auto.js"></script><div style="height: 3000px"></div><just-dig share></just-dig>',
      {},
    );
    view.location.hash = `arcade=${REPLAY}`;
    await offersLink(view.document.querySelector('just-dig'));
    await until(() => view.scrollY > 2000);
  });
});
