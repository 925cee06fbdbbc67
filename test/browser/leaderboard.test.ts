/** The hall of fame, and a server's rarer answers. `test/site` has the real server. */
import { expect, fixture } from '@open-wc/testing';
import { digger } from '../../src/headless.js';
import '../../src/index.js';
import { award } from '../../src/core/sim.js';
import { fakeClock, pass } from './support/clock.js';
import { simOf } from './support/inputs.js';
import { button, calls, find, frames, replace, textOf, until } from './support/page.js';

async function mountPair(gameAttributes = '', attributes = '') {
  const page = await fixture('<div></div>');
  page.innerHTML = `<arcade-leaderboard for="g" ${attributes}></arcade-leaderboard>
    <digger-game id="g" no-demo style="height: 280px" ${gameAttributes}></digger-game>`;
  const [board, game] = page.children;
  game.scrollIntoView();
  await frames();
  return { page, board, game };
}

async function finishWith({ game, board }, points) {
  replace(
    simOf('digger-game'),
    'step',
    (state, _, events) => state.score || award(state, events, points, 'emerald'),
  );
  game.scrollIntoView();
  await frames();
  game.restart();
  await until(() => game.score > 0);
  game.end();
  await board.updateComplete;
}

async function giveName(board, name) {
  find(board, 'input').value = name;
  find(board, 'form').requestSubmit();
  await board.updateComplete;
}

const namesOf = (board) =>
  [...board.shadowRoot.querySelectorAll('bdi')].map((cell) => cell.textContent).join('');

describe('<arcade-leaderboard> with no src', () => {
  it('keeps the top ten of this browser, the earlier of equals first, with no request', async () => {
    const requests = calls(window, 'fetch');
    const pair = await mountPair('storage-key="mine"');
    const ranks = [];
    pair.page.addEventListener('scoresubmit', ({ detail }) => ranks.push(detail.rank));
    for (const [at, points] of [5, 9, 5, 2, 3, 4, 4, 4, 4, 4, 6].entries()) {
      await finishWith(pair, points);
      await giveName(pair.board, ` ${'abcdefghijk'[at]} `);
    }
    expect(ranks).to.eql([1, 1, 3, 4, 4, 4, 5, 6, 7, 8, 2]);
    await finishWith(pair, 3);
    expect(textOf(pair.board)).to.include('Beat 3').and.not.to.include('Your name');
    await expect(pair.board).to.be.accessible();
    pair.page.remove();

    const shown = async (attributes) => {
      const { page, board } = await mountPair(attributes);
      page.remove();
      return namesOf(board);
    };
    expect(await shown('storage-key="mine"')).to.equal('bkacfghije');
    for (const other of ['', 'storage-key="mine" time-limit="60"', 'storage-key="mine" no-storage'])
      expect(await shown(other)).to.equal('');
    expect(requests).to.be.empty;
  });

  it('stores nothing for a game with no-storage, and takes labels', async () => {
    const pair = await mountPair('no-storage');
    pair.board.labels = { hallTitle: 'Helden' };
    await finishWith(pair, 5);
    await giveName(pair.board, '\u200b');
    expect(textOf(pair.board)).to.include('Use 1 to 24');
    await giveName(pair.board, 'a');
    expect([namesOf(pair.board), localStorage.length]).to.eql(['a', 0]);
    expect(textOf(pair.board)).to.include('Helden');
  });
});

describe('<arcade-leaderboard> with src', () => {
  const HOUR = 3_600_000;

  /** A server whose day closes in three hours by its own clock, which is a day ahead of the page's. */
  function fakeServer() {
    const server = {
      day: 1,
      now: Date.now() + 24 * HOUR,
      posts: [],
      answer: [201, { id: 'i', rank: 1, score: 5 }],
    };
    const began = server.now;
    const iso = (hours) => new Date(began + hours * HOUR).toISOString();
    replace(window, 'fetch', async (address, { method, headers, body } = {}) => {
      const { pathname, searchParams } = new URL(address);
      const closes = 24 * server.day - 21;
      const options = {
        seed: `day ${server.day}`,
        pace: 'standard',
        startStage: 1,
        startLives: 3,
        timeLimit: 60,
        levels: null,
      };
      const previous = { date: 'before', standsAt: iso(closes - 23) };
      const winners = searchParams.has('date') ? [{ id: 'w', rank: 1, name: 'W', score: 9 }] : [];
      const [status, json] = {
        '/boards/a': () => [
          200,
          {
            game: 'digger-game',
            closesAt: iso(closes),
            period: 'day',
            anySeed: false,
            openReplays: false,
            previous,
          },
        ],
        '/boards/a/tickets': () => [
          201,
          { ticket: 't', rules: digger.rules, options, expiresAt: iso(closes + 1) },
        ],
        '/boards/a/scores': () =>
          method
            ? (server.posts.push({ headers, ...JSON.parse(body) }), server.answer)
            : [200, { total: winners.length, entries: winners }],
      }[pathname]?.() ?? [404, { error: { code: 'not-found' } }];
      const response = Response.json(json, {
        status,
        headers: { Date: new Date(server.now).toUTCString() },
      });
      return response;
    });
    return server;
  }

  it("counts down by the server's clock, shows the last winners, and moves on when the day closes", async () => {
    const server = fakeServer();
    const page = await fixture('<div></div>');
    fakeClock();
    page.innerHTML =
      '<digger-game id="g" no-demo></digger-game><arcade-leaderboard for="g" src="/boards/a/"></arcade-leaderboard>';
    const [game, board] = page.children;
    await until(() => game.seed === 'day 1' && namesOf(board) === 'W');
    expect(textOf(board))
      .to.match(/Resets in 3 hours.*Yesterday’s winners/)
      .and.not.to.include('not final');
    expect(button(board, 'Watch: W')).to.exist;
    Object.assign(server, { day: 2, now: server.now + 3 * HOUR });
    await pass(61);
    await until(() => game.seed === 'day 2' && textOf(board).includes('not final'));
  });

  it('sends its token in place of a key, keeps a score until sign-in, and explains a refusal', async () => {
    const server = fakeServer();
    const pair = await mountPair('', 'src="/boards/a"');
    const { board, game } = pair;
    await until(() => game.seed === 'day 1');
    await finishWith(pair, 5);
    server.answer = [401, { error: { code: 'unauthorized' } }];
    await giveName(board, 'a');
    await until(() => textOf(board).includes('Sign in'));
    board.token = 'jwt';
    server.answer = [410, { error: { code: 'ticket-expired' } }];
    await giveName(board, 'a');
    await until(() => textOf(board).includes('too late') && !find(board, 'form'));
    expect(
      server.posts.map(({ playerKey, headers }) => [typeof playerKey, headers.Authorization]),
    ).to.eql([
      ['string', undefined],
      ['undefined', 'Bearer jwt'],
    ]);
  });

  it('says so when there is no such board', async () => {
    fakeServer();
    const { board } = await mountPair('', 'src="/boards/b"');
    await until(() => textOf(board).includes('no such leaderboard'));
  });
});
