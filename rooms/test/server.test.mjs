/** The program, with clients that have no element. */
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { digger } from 'arcade-elements/headless';
import { CLOSE_CODES } from '../../dist/room/protocol.js';
import { create, DIGGER, enter, join, post, startServer, textOf, until } from './support.mjs';

const ORIGIN = 'https://games.example';
const [server, strict] = await Promise.all([
  startServer({ names: { block: ['rival'] } }),
  startServer({
    origins: [ORIGIN],
    limits: { players: 2, rooms: 3, roomsPerAddress: 2, wrongCodesPerMinute: 3 },
  }),
]);
const { url } = server;
const from = (address) => ({ 'X-Forwarded-For': address });
const namesIn = ({ players }) => players.map(({ name }) => name);

after(async () => {
  await Promise.all([server.stop(), strict.stop()]);
  assert.equal(server.errors() + strict.errors(), '');
});

/** The server answers one socket's messages in order, so this shows that it has read the earlier ones. */
async function caughtUp(client) {
  delete client.last.resend;
  client.send('inputs', client.last.race.number, 0, '!');
  return client.hears('resend');
}

describe('the rooms server', { concurrency: true }, () => {
  it('seats a class of 100 from one address, and gives each of them every replay', async () => {
    const screen = await create(url);
    const players = [];
    for (let number = 1; number <= 100; number++)
      players.push(await join(url, screen.code, `Pupil ${number}`));
    await assert.rejects(join(url, screen.code, 'One more'), { code: 'full' });
    screen.send('start');
    await screen.hears('update', ([elapsed]) => elapsed >= 0);
    const restless = Array.from({ length: 120 }, (_, tick) => 1 << (tick % 4));
    for (const player of players) player.send('inputs', 1, 0, textOf(restless));
    for (const player of players.slice(1)) void player.socket.leave();
    await until(() => screen.last.room.players.length === 1);
    void players[0].socket.leave();
    const { standings } = await screen.hears('result');
    assert.equal(standings.length, 100);
    for (const { replay, score } of standings) assert.equal(digger.verify(replay).score, score);
  });

  it("follows the leaderboard's rules for names, and numbers a second of one name", async () => {
    const host = await create(url, { name: ' Zoë\u202e ' });
    for (const name of ['', 'x'.repeat(25)])
      await assert.rejects(join(url, host.code, name), { code: 'bad-name' });
    await assert.rejects(join(url, host.code, 'Rival'), { code: 'obscene-name' });
    await assert.rejects(join(url, host.code, 'x'.repeat(5000)), { code: 'too-large' });
    const second = await join(url, host.code.toLowerCase().replace(/.../, '$& '), 'zoe\u0308');
    assert.deepEqual(namesIn(second.room), ['Zoë', 'zoë 2']);
  });

  it('refuses another game, other rules, another protocol and bad options', async () => {
    const { code } = await create(url);
    await assert.rejects(join(url, code, 'A', { game: 'just-dig' }), { code: 'other-game' });
    for (const other of [{ rules: DIGGER.rules + 1 }, { protocol: 0 }]) {
      await assert.rejects(join(url, code, 'A', other), { code: 'other-version' });
      await assert.rejects(create(url, other), { code: 'other-version' });
    }
    await assert.rejects(create(url, { game: 'constructor' }), { code: 'other-game' });
    await assert.rejects(create(url, { timeLimit: 601 }), { code: 'bad-request' });
  });

  it("lists no rooms, and has none of Colyseus's own ways in", async () => {
    await create(url);
    for (const route of ['matchmake/join/race', 'matchmake/joinOrCreate/race', 'matchmake'])
      await assert.rejects(post(url, route, {}), { code: 'not-found' });
  });

  it('obeys only the creator, and then the longest present', async () => {
    const host = await create(url, { name: 'Host', timeLimit: 600 });
    const [first, second] = [
      await join(url, host.code, 'First'),
      await join(url, host.code, 'Second'),
    ];
    for (const command of [['start'], ['lock', true], ['remove', first.id]])
      second.send(...command);
    await second.socket.leave();
    const third = await join(url, host.code, 'Third');
    assert.deepEqual(namesIn(third.room), ['Host', 'First', 'Third']);
    assert.equal(host.last.race, undefined);

    await host.socket.leave();
    await third.hears('room', ({ hostId }) => hostId === first.id);
    for (const command of [['lock', true], ['start'], ['remove', third.id]]) first.send(...command);
    assert.equal(await third.closed, CLOSE_CODES.removed);
    assert.equal(await first.hears('removed'), third.id);
    await assert.rejects(join(url, host.code, 'Third'), { code: 'locked' });
    await assert.rejects(enter(url, 'rejoin', third.last.welcome), { code: 'not-found' });
  });

  it('gives a seat and its run back, even before it has noticed the old socket go', async () => {
    const first = await create(url, { name: 'A', timeLimit: 600 });
    const seat = { code: first.code, key: first.key };
    first.send('start');
    await first.hears('update', ([elapsed]) => elapsed >= -1000);
    first.send('inputs', 1, 0, textOf([1, 1, 4]));
    assert.equal(await caughtUp(first), 3);
    const second = await enter(url, 'rejoin', seat);
    assert.equal(await first.closed, CLOSE_CODES.replaced);
    await second.socket.leave(false);
    await assert.rejects(enter(url, 'rejoin', { ...seat, key: 'wrong' }), { code: 'not-found' });
    const third = await enter(url, 'rejoin', seat);
    assert.deepEqual([third.id, (await third.hears('race')).inputs], [first.id, textOf([1, 1, 4])]);
  });

  it('lets bad messages, large ones and a flood affect only their sender', async () => {
    const host = await create(url, { name: 'Host', timeLimit: 600 });
    const [odd, large, loud] = await Promise.all(
      ['Odd', 'Large', 'Loud'].map((name) => join(url, host.code, name)),
    );
    host.send('start');
    await odd.hears('race');
    for (const command of [
      [],
      ['inputs'],
      ['inputs', 1, -1, 'AB'],
      ['inputs', 1, 0, {}],
      ['inputs', 7, 0, 'AB'],
      [null],
    ])
      odd.send(...command);
    odd.socket.send('unknown', { a: 1 });
    for (const frame of [[], [13, 0xdb, 255, 255, 255, 255], [17, 0, 255], [10], [99]])
      odd.socket.connection.send(Buffer.from(frame));
    assert.equal(await caughtUp(odd), 0);

    large.send('inputs', 1, 0, 'A'.repeat(5000));
    assert.equal(await large.closed, 1009);
    for (let count = 0; count < 5000; count++) loud.send('inputs', 1, 0, '');
    await host.hears('room', (room) => !namesIn(room).includes('Loud'));
    await host.hears('update', ([elapsed]) => elapsed >= -1000);
    host.send('inputs', 1, 0, textOf([1, 1]));
    assert.equal(await caughtUp(host), 2);
  });

  it('keeps to the limits of its config', async () => {
    const { url } = strict;
    await assert.rejects(create(url, {}, { Origin: 'https://other.example' }), {
      code: 'other-origin',
    });
    const first = await create(url, { name: 'A' }, { Origin: ORIGIN, ...from('192.0.2.1') });
    const second = await create(url, {}, from('192.0.2.1'));
    await assert.rejects(create(url, {}, from('192.0.2.1')), { code: 'too-many-rooms' });
    await create(url, {}, from('192.0.2.2'));
    await assert.rejects(create(url, {}, from('192.0.2.3')), { code: 'too-many-rooms' });
    await second.socket.leave();
    await until(async () => (await strict.health()).rooms === 2);
    await create(url, {}, from('192.0.2.1'));

    const guesses = await Promise.all(
      Array.from({ length: 5 }, () =>
        join(url, 'AAAAAA', 'B', {}, from('192.0.2.9')).catch(({ code }) => code),
      ),
    );
    assert.deepEqual(guesses.sort(), [
      ...Array(3).fill('not-found'),
      ...Array(2).fill('too-many-requests'),
    ]);
    await join(url, first.code, 'B');
    await assert.rejects(join(url, first.code, 'C'), { code: 'full' });
  });

  it('closes an idle room, and says when it stops', async (context) => {
    const brief = await startServer({ limits: { idleSeconds: 8 } });
    context.after(() => brief.stop());
    const busy = await create(brief.url, { name: 'A', timeLimit: 600 });
    busy.send('start');
    assert.equal(await (await create(brief.url)).closed, CLOSE_CODES.idle);
    assert.deepEqual(await brief.stop(), [0, null]);
    assert.equal(await busy.closed, CLOSE_CODES.stopped);
  });

  it('names the field of a bad config', async () => {
    await assert.rejects(startServer({ limits: { players: 101 } }), /limits\.players/);
  });
});
