/** Whose a score is, and that none is lost on its way to the server. */
import { expect } from '@open-wc/testing';
import { digger, Input } from '../../../src/headless.js';
import { button, find, frames, replace, textOf, until, viewport } from '../support/page.js';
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
  typeName,
} from './support.js';

const isSending = (route) => route === 'POST /boards/a/scores';

async function ready(gameAttributes = '') {
  const pair = await mountPair(gameAttributes, REMOTE);
  await says(pair.game, 'A new run counts');
  return pair;
}

async function enter(pair, points, name, table) {
  await finishWith(pair, points);
  await giveName(pair, name);
  await until(() => namesOf(pair.board) === table, table);
}

describe('<arcade-leaderboard> with src: entering a score', () => {
  it('takes another name as another player, and a known name as the same', async () => {
    const server = fakeServer();
    const pair = await ready();
    await enter(pair, 5, 'Ada', 'Ada');
    await enter(pair, 7, 'Bo', 'Bo Ada');
    await enter(pair, 9, ' ADA ', 'ADA Bo');
    const [ada, bo, again] = server.posts.map(({ playerKey }) => playerKey);
    expect(again).to.equal(ada).and.not.to.equal(bo);
  });

  it('renames an entry only when its player asks', async () => {
    const server = fakeServer();
    const pair = await ready();
    await enter(pair, 5, 'Ada', 'Ada');
    await finishWith(pair, 7);
    await typeName(pair, 'Countess');
    find(pair.game, '.rename input').click();
    formOf(pair).requestSubmit();
    await until(() => namesOf(pair.board) === 'Countess');
    expect(server.posts[1]).to.include({ rename: true, playerKey: server.posts[0].playerKey });
  });

  it('lets a second person enter a run that did not beat the first', async () => {
    fakeServer();
    const pair = await ready();
    await enter(pair, 9, 'Ada', 'Ada');
    await finishWith(pair, 5);
    expect(textOf(pair.game)).to.include('Your best stays at 9');
    button(pair.game, 'Not Ada?').click();
    await until(() => formOf(pair));
    await giveName(pair, 'Bo');
    await until(() => namesOf(pair.board) === 'Ada Bo');
  });

  it('offers a lower run once the player’s entry has been hidden', async () => {
    const server = fakeServer();
    const pair = await ready();
    await enter(pair, 9, 'Ada', 'Ada');
    server.entries.clear();
    await finishWith(pair, 5);
    await until(() => formOf(pair) && namesOf(pair.board) === '');
  });

  it('never withdraws a named score for a better run that gets no name', async () => {
    const server = fakeServer({ fails: isSending });
    const pair = await ready();
    await finishWith(pair, 5);
    await giveName(pair, 'Ada');
    await says(pair.game, 'It is kept');
    await finishWith(pair, 9);
    pair.page.remove();
    server.fails = () => false;
    const { board } = await ready();
    await until(() => namesOf(board) === 'Ada');
    expect(find(board, '.own-score').textContent).to.include('9');
  });

  it('does not call a score kept when storage is full, and still sends it', async () => {
    const server = fakeServer({ fails: isSending });
    const pair = await ready();
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await finishWith(pair, 5);
    await giveName(pair, 'Ada');
    await says(pair.game, 'lost if this page closes');
    server.fails = () => false;
    await until(() => namesOf(pair.board) === 'Ada');
  });

  it('keeps the waiting scores of two tabs', async () => {
    const server = fakeServer({ fails: isSending });
    const one = await ready();
    one.game.id = 'one';
    one.board.for = 'one';
    const other = await ready();
    for (const [pair, points, name] of [
      [one, 5, 'Ada'],
      [other, 7, 'Bo'],
    ]) {
      await finishWith(pair, points);
      await giveName(pair, name);
      await says(pair.game, 'It is kept');
    }
    server.fails = () => false;
    await until(() => server.entries.size === 2);
  });

  it('sends its token in place of a key, keeps a score until sign-in, and explains a refusal', async () => {
    const server = fakeServer({ scoreRefusal: [401, 'unauthorized'] });
    const pair = await ready();
    await finishWith(pair, 5);
    await giveName(pair, 'a');
    await says(pair.game, 'Sign in');
    server.scoreRefusal = [410, 'ticket-expired'];
    pair.board.token = 'jwt';
    await until(() => textOf(pair.game).includes('too late') && !formOf(pair));
    expect(
      server.posts.map(({ playerKey, headers }) => [typeof playerKey, headers.Authorization]),
    ).to.eql([
      ['string', undefined],
      ['undefined', 'Bearer jwt'],
    ]);
  });

  it('keeps every score in the table beside a very wide name', async () => {
    await viewport(360, 600);
    const name = Array(100).fill('❤️').join('\u200d');
    fakeServer({ entries: new Map([['p', { id: 'i', name, score: 12_345 }]]) });
    const { board } = await ready();
    await until(() => namesOf(board) === name);
    const { right } = find(board, 'td.score').getBoundingClientRect();
    expect(right).to.be.below(board.getBoundingClientRect().right);
  });

  it('opens what release 0.1.0 stored: the name, the key, the own entry and a waiting score', async () => {
    const run = digger.start({ seed: 'day 1', timeLimit: 60 });
    while (run.score === 0) run.step(Input.Up);
    const entries = new Map([['old-key', { id: 'old', name: 'Ada', score: 1 }]]);
    const server = fakeServer({ entries, fails: isSending });
    const closesAt = new Date(server.now + 3 * HOUR).toISOString();
    const waiting = { ticket: 't', closesAt, replay: run.exportReplay(), score: run.score };
    for (const [key, value] of Object.entries({
      'leaderboard:name': { name: 'Ada' },
      [`leaderboard:player:${location.origin}`]: { key: 'old-key' },
      [`leaderboard:board:${location.origin}/boards/a`]: {
        own: { id: 'old', closesAt },
        unsent: [{ ...waiting, name: 'Ada' }],
      },
    }))
      localStorage.setItem(`arcade-elements::${key}`, JSON.stringify({ version: 1, ...value }));
    const { board } = await ready();
    await until(() => find(board, '[aria-current] bdi')?.textContent === 'Ada');
    server.fails = () => false;
    await until(() => entries.get('old-key').score === run.score);
    await frames();
    expect(namesOf(board)).to.equal('Ada');
  });
});
