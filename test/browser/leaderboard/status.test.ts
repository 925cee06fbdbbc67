/** What a player is told about whether their run counts. */
import { expect, fixture } from '@open-wc/testing';
import { fakeClock, pass } from '../support/clock.js';
import { button, click, find, frames, textOf, until, viewport } from '../support/page.js';
import {
  fakeServer,
  finishWith,
  formOf,
  giveName,
  HOUR,
  mountPair,
  namesOf,
  REMOTE,
  says,
  startWith,
} from './support.js';

const markOf = (game) => find(game, '.board-mark small')?.textContent;

describe('<arcade-leaderboard> with src: whether a run counts', () => {
  it('shows on the title screen, in the HUD and on the card, all in view on a phone', async () => {
    await viewport(390, 664);
    fakeServer();
    const pair = await mountPair('touch="on" style="height: auto"', REMOTE);
    const { game } = pair;
    const expectInView = (selector) => {
      const { x, y, width, height } = find(game, selector).getBoundingClientRect();
      for (const at of [y + 1, y + height - 1])
        expect(game.shadowRoot.elementFromPoint(x + width / 2, at)?.closest(selector)).to.exist;
    };
    await says(game, 'A new run counts');
    expectInView('.board-title');
    await startWith(pair, 5);
    await until(() => markOf(game) === 'Ranked');
    const { top, right } = find(game, '.board-mark').getBoundingClientRect();
    expect(top >= 0 && right <= 390).to.equal(true);
    game.end();
    await until(() => find(game, '.name-form'));
    await until(() =>
      game.shadowRoot
        .getAnimations()
        .every((each) => each.playState !== 'running' || each.effect.getTiming().iterations > 1),
    );
    expectInView('.name-form');
    await expect(game).to.be.accessible();
    await giveName(pair, 'Ada');
    await says(game, 'You are number 1');
  });

  it('asks for the board, its table and one ticket once each on a page load', async () => {
    const server = fakeServer();
    const { game } = await mountPair('', REMOTE);
    await says(game, 'A new run counts');
    await frames(10);
    expect(server.requests).to.have.members([
      'GET /boards/a',
      'GET /boards/a/scores',
      'POST /boards/a/tickets',
    ]);
  });

  it('ranks a run that began before a slow server had answered', async () => {
    const { promise: delay, resolve: answer } = Promise.withResolvers();
    const server = fakeServer({ delay });
    const pair = await mountPair('', REMOTE);
    fakeClock();
    await startWith(pair, 5);
    expect(markOf(pair.game)).to.equal('Connecting');
    answer();
    await until(() => markOf(pair.game) === 'Ranked' && pair.game.score === 5);
    pair.game.end();
    await frames();
    await giveName(pair, 'Ada');
    await until(() => server.entries.size === 1);
  });

  it('asks again by itself soon after a ticket request has failed', async () => {
    const server = fakeServer({ fails: (route) => route.endsWith('tickets') });
    const page = await fixture('<div></div>');
    fakeClock();
    page.innerHTML = `<digger-game id="g" no-demo></digger-game><arcade-leaderboard for="g" ${REMOTE}></arcade-leaderboard>`;
    const [game] = page.children;
    await says(game, 'No connection');
    server.fails = () => false;
    await pass(3);
    expect(textOf(game)).to.include('A new run counts');
  });

  it('asks at once when a run begins after a ticket request has failed', async () => {
    const server = fakeServer({ fails: (route) => route.endsWith('tickets') });
    const { game } = await mountPair('', REMOTE);
    await says(game, 'No connection');
    Object.assign(server, { fails: () => false, requests: [] });
    game.start();
    expect(server.requests).to.eql(['POST /boards/a/tickets']);
    await until(() => markOf(game) === 'Ranked');
  });

  it('keeps the warning about the present run beside the place of the last', async () => {
    const { promise: delay, resolve: answer } = Promise.withResolvers();
    const server = fakeServer();
    const pair = await mountPair('', REMOTE);
    await says(pair.game, 'A new run counts');
    await finishWith(pair, 5);
    server.delay = delay;
    await giveName(pair, 'Ada');
    pair.game.startLives = 9;
    await startWith(pair, 5);
    answer();
    await says(pair.board, 'You are number 1');
    expect(textOf(pair.board)).to.include('This run is unranked');
    expect(markOf(pair.game)).to.equal('Unranked');
  });

  for (const [when, change] of Object.entries({
    'the entry is hidden': (server) => server.entries.clear(),
    'the day has closed': (server) => Object.assign(server, { day: 2, entries: new Map() }),
  })) {
    it(`takes the place back once ${when}`, async () => {
      const server = fakeServer();
      const pair = await mountPair('', REMOTE);
      await says(pair.game, 'A new run counts');
      await finishWith(pair, 5);
      await giveName(pair, 'Ada');
      await until(() => namesOf(pair.board) === 'Ada');
      expect(textOf(pair.game)).to.include('You are number 1');
      change(server);
      dispatchEvent(new Event('online'));
      await until(() => !`${textOf(pair.board)}${textOf(pair.game)}`.includes('You are number'));
    });
  }

  it('tells a banned player before Play, and asks for no name', async () => {
    fakeServer({ ticketRefusal: [403, 'banned'] });
    const pair = await mountPair('', REMOTE);
    await says(pair.game, 'You cannot enter');
    await startWith(pair, 5);
    await until(() => markOf(pair.game) === 'Unranked');
    pair.game.end();
    await says(pair.game, 'You cannot enter');
    expect(formOf(pair)).to.equal(null);
  });

  it('says when a run has outlasted the board’s limit, and enters the part within it', async () => {
    const server = fakeServer({ timeLimit: null, longestSeconds: 1 });
    const pair = await mountPair('', REMOTE);
    await says(pair.game, 'A new run counts');
    await startWith(pair, 5);
    await until(() => markOf(pair.game) === 'Past limit');
    pair.game.end();
    await frames();
    await giveName(pair, 'Ada');
    await until(() => [...server.entries.values()][0]?.score === 5);
  });

  it('follows an operator’s change of the time limit before the run has gone far', async () => {
    const server = fakeServer();
    const pair = await mountPair('', REMOTE);
    await says(pair.game, 'A new run counts');
    const limits = [];
    pair.game.addEventListener('gamestart', ({ detail }) => limits.push(detail.timeLimit));
    server.timeLimit = 90;
    fakeClock();
    await startWith(pair, 5);
    await until(() => limits.length === 2 && markOf(pair.game) === 'Ranked');
    expect(limits).to.eql([60, 90]);
  });

  it('warns before Play when the server has other rules, or needs an account', async () => {
    fakeServer({ rules: 99 });
    const first = await mountPair('', REMOTE);
    await says(first.game, 'differ in version');
    first.page.remove();
    fakeServer({ needsToken: true });
    const { game, board } = await mountPair('', REMOTE);
    await says(game, 'Sign in');
    board.token = 'jwt';
    await says(game, 'A new run counts');
  });

  it("counts down by the server's clock, shows the last winners, and moves on when the day closes", async () => {
    const server = fakeServer({ winners: [{ id: 'w', rank: 1, name: 'W', score: 9 }] });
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

  it('says so when there is no such board', async () => {
    fakeServer();
    const { board, game } = await mountPair('', 'src="/boards/b"');
    await says(board, 'no such leaderboard');
    await says(game, 'no such leaderboard');
  });

  it('opens a replay from the table with a Close button, and leaves `replay` alone', async () => {
    const server = fakeServer();
    const pair = await mountPair('', REMOTE);
    const { game, board } = pair;
    await says(game, 'A new run counts');
    await finishWith(pair, 5);
    await giveName(pair, 'Ada');
    await until(() => server.entries.size === 1 && button(board, 'Watch: Ada'));
    button(board, 'Watch: Ada').click();
    await until(() => find(game, '.player'));
    expect(game.replay).to.equal('');
    await click(button(game, 'Close'));
    await until(() => !find(game, '.player') && !find(board, '.watching'));
  });
});
