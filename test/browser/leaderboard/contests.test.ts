/** A board's dates, the email address in its form, and runs that wait for review. */
import { expect } from '@open-wc/testing';
import { find, frames, textOf, until, viewport } from '../support/page.js';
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

const consent =
  'I agree that Example Ltd may <b>email</b> me if I win. It is used for nothing else.';
const WITH_CONTACT = { info: { contact: { consent } } };

async function ready(gameAttributes = '') {
  const pair = await mountPair(gameAttributes, REMOTE);
  await says(pair.game, 'A new run counts');
  return pair;
}

const refresh = () => window.dispatchEvent(new Event('online'));
const ownScore = ({ board }) => find(board, '[aria-current] .score')?.textContent;
const box = (pair) => formOf(pair).querySelector('.consent input');
const emailField = (pair) => formOf(pair).querySelector('[type=email]');
const timeIn = (server, hours) => new Date(server.now + hours * HOUR).toISOString();

function typeAddress(pair, address) {
  emailField(pair).value = address;
  emailField(pair).dispatchEvent(new Event('input', { bubbles: true }));
}

describe('<arcade-leaderboard> with src: dates', () => {
  it('says when it opens, ranks no run from before then, and opens by itself', async () => {
    const server = fakeServer({ ticketRefusal: [403, 'not-open'] });
    server.info = { state: 'upcoming', startsAt: timeIn(server, 2.5) };
    const pair = await mountPair('', REMOTE);
    await says(pair.board, 'The contest opens on');
    expect(textOf(pair.board)).to.include('Opens in 2 hours');
    await says(pair.game, 'the contest has not opened yet');
    await startWith(pair, 5);
    pair.game.pause();

    server.info.startsAt = timeIn(server, 0);
    const count = (route) => server.requests.filter((each) => each === route).length;
    const before = count('GET /boards/a/scores');
    refresh();
    await until(() => count('GET /boards/a/scores') > before);
    Object.assign(server, { info: {}, ticketRefusal: undefined });
    await says(pair.board, 'Today’s best');
    await says(pair.board, 'it began before the contest opened');
    await finishWith(pair, 7);
    await until(() => formOf(pair));
  });

  it('lets a run finish after the end, then shows the winners and ranks no more', async () => {
    const server = fakeServer();
    server.info = { endsAt: timeIn(server, 3), standsAt: timeIn(server, 4) };
    const pair = await ready();
    await says(pair.board, 'Ends in 3 hours');
    await startWith(pair, 5);
    server.now += 3.1 * HOUR;
    server.info.state = 'ended';
    server.ticketRefusal = [403, 'not-open'];
    refresh();
    await says(pair.board, 'The winners');
    expect(textOf(pair.board)).to.include('not final yet').and.include('This run counts');
    pair.game.end();
    await frames();
    await giveName(pair, 'Ada');
    await until(() => namesOf(pair.board) === 'Ada');
    await finishWith(pair, 9);
    await says(pair.game, 'unranked: the contest is over');
    expect(formOf(pair)).to.equal(null);
  });

  it('names a month, and the last one’s winners', async () => {
    fakeServer({
      info: { period: 'month' },
      winners: [{ id: 'w', rank: 1, name: 'Bo', score: 1 }],
    });
    const { board } = await ready();
    await says(board, 'Last month’s winners');
    expect(textOf(board)).to.include('This month’s best');
  });
});

describe('<arcade-leaderboard> with src: an email address', () => {
  it('asks only where the board does, and sends a score without one', async () => {
    const server = fakeServer();
    const pair = await ready();
    await finishWith(pair, 5);
    expect(emailField(pair)).to.equal(null);
    Object.assign(server, WITH_CONTACT);
    refresh();
    await says(pair.game, consent);
    expect(box(pair).checked).to.equal(false);
    await giveName(pair, 'Ada');
    await until(() => server.posts.length === 1);
    expect(server.posts[0]).not.to.have.property('contact');
  });

  it('sends an address only with its tick, and offers it to no later player', async () => {
    const server = fakeServer({ ...WITH_CONTACT, scoreRefusal: [422, 'bad-contact'] });
    const pair = await ready();
    await finishWith(pair, 5);
    typeAddress(pair, 'ada@example');
    await giveName(pair, 'Ada');
    await says(pair.game, 'Tick the box');
    expect(server.posts).to.eql([]);
    box(pair).click();
    await giveName(pair, 'Ada');
    await says(pair.game, 'Check your email address');

    server.scoreRefusal = undefined;
    typeAddress(pair, 'ada@example.com');
    await startWith(pair, 1);
    await until(() => find(pair.board, '.name-form'));
    formOf(pair).requestSubmit();
    await until(() => namesOf(pair.board) === 'Ada');
    expect(server.posts.at(-1).contact).to.equal('ada@example.com');
    await finishWith(pair, 9);
    expect([emailField(pair).value, box(pair).checked]).to.eql(['', false]);
  });

  it('stores no address, and asks again for that of a score that waited over a reload', async () => {
    const server = fakeServer({
      ...WITH_CONTACT,
      fails: (route) => route === 'POST /boards/a/scores',
    });
    const first = await ready();
    await finishWith(first, 5);
    typeAddress(first, 'ada@example.com');
    box(first).click();
    await giveName(first, 'Ada');
    await says(first.game, 'Keep this page open');
    expect(JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))
      .to.include('Ada')
      .and.not.include('example.com');
    first.page.remove();

    server.fails = () => false;
    const pair = await ready();
    await says(pair.board, 'Type your email address again');
    expect(server.posts).to.eql([]);
    typeAddress(pair, 'ada@example.com');
    box(pair).click();
    formOf(pair).requestSubmit();
    await until(() => server.posts[0]?.contact === 'ada@example.com');
  });

  it('fits the game-over card on a phone, with a message too', async () => {
    await viewport(390, 664);
    fakeServer(WITH_CONTACT);
    const pair = await ready('touch="on" style="height: auto"');
    await finishWith(pair, 5);
    typeAddress(pair, 'ada@example.com');
    await giveName(pair, 'Ada');
    await says(pair.game, 'Tick the box');
    const screen = find(pair.game, '.screen');
    expect(screen.scrollHeight).to.be.at.most(screen.clientHeight);
    const { top, bottom } = find(pair.game, '.card').getBoundingClientRect();
    expect([top >= 0, bottom <= 664]).to.eql([true, true]);
  });
});

describe('<arcade-leaderboard> with src: a run that waits for review', () => {
  async function enterHeld(server, gameAttributes) {
    const pair = await ready(gameAttributes);
    const submitted = [];
    pair.board.addEventListener('scoresubmit', ({ detail }) => submitted.push(detail.score));
    await finishWith(pair, 5);
    await giveName(pair, 'Ada');
    await until(() => ownScore(pair) === '5');
    server.holds = true;
    await finishWith(pair, 9);
    await giveName(pair, 'Ada');
    await says(pair.game, 'Your score of 9 has arrived, and is waiting for review');
    return { pair, submitted };
  }

  it('leaves the earlier entry as the player’s, until the run turns up in the table', async () => {
    const server = fakeServer();
    const { pair, submitted } = await enterHeld(server);
    refresh();
    await frames();
    expect([formOf(pair), ownScore(pair), submitted]).to.eql([null, '5', [5]]);
    server.approve();
    refresh();
    await says(pair.game, 'You are number 1, with 9');
    expect([ownScore(pair), submitted, server.posts.length]).to.eql(['9', [5, 9], 2]);
  });

  it('stops saying that the run waits when another tab has found it first', async () => {
    const server = fakeServer();
    const { pair, submitted } = await enterHeld(server);
    server.approve();
    pair.page.insertAdjacentHTML(
      'beforeend',
      `<digger-game id="h" no-demo></digger-game><arcade-leaderboard for="h" ${REMOTE}></arcade-leaderboard>`,
    );
    const board = pair.page.lastElementChild;
    board.scrollIntoView();
    await until(() => ownScore({ board }) === '9');
    pair.game.scrollIntoView();
    refresh();
    await says(pair.game, 'You are number 1, with 9');
    expect(submitted).to.eql([5, 9]);
  });

  it('finds the run after a reload, also below the top ten', async () => {
    const others = Array.from({ length: 12 }, (_, at) => [
      at,
      { id: `o${at}`, name: 'P', score: 99 },
    ]);
    const server = fakeServer({ entries: new Map(others) });
    (await enterHeld(server)).pair.page.remove();
    server.approve();
    const pair = await ready();
    await until(() => ownScore(pair) === '9');
    expect(server.posts).to.have.length(2);
  });

  it('still offers a run that beats the entry, though not the held run', async () => {
    const server = fakeServer();
    const { pair } = await enterHeld(server);
    server.holds = false;
    await finishWith(pair, 7);
    await giveName(pair, 'Ada');
    await until(() => ownScore(pair) === '7');
    server.approve();
    refresh();
    await until(() => ownScore(pair) === '9');
  });
});
