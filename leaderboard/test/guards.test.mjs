/** What a request must get past, and the servers that the leaderboard is mounted in. */
import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { getRequestListener } from '@hono/node-server';
import { defineGame } from 'arcade-elements/headless';
import { serve } from '../../scripts/static-server.mjs';
import { newFile, startServer } from './programs.mjs';
import { assertRefused, clientOf, CONFIG, forged, HOUR, open, play } from './support.mjs';

const database = () => `file:${newFile('db')}`;

test('a body over 1 MB gets 413, whether or not it says its length', async (context) => {
  const { send } = await open(context, database());
  const body = JSON.stringify({ replay: 'x'.repeat(1e6) });
  for (const headers of [undefined, { 'Content-Length': String(body.length) }])
    assertRefused(await send(body, 'daily', headers), 413, 'too-large');
});

test('only the listed origins get in', async (context) => {
  const { get, call } = await open(context, database(), {
    config: { ...CONFIG, origins: [' https://Example.com/'] },
  });
  const Origin = 'https://example.com';
  for (const { headers } of [
    await get('/boards/none', { Origin }),
    await call('OPTIONS', '/boards/daily/scores', undefined, { Origin }),
  ])
    assert.equal(headers.get('Access-Control-Allow-Origin'), Origin);
  assertRefused(await get('/boards/daily', { Origin: 'https://other.test' }), 403, 'other-origin');
});

test('the origin * lets any page in', async (context) => {
  const { get } = await open(context, database(), { config: { ...CONFIG, origins: ['*'] } });
  const { status, headers } = await get('/boards/daily', { Origin: 'https://other.test' });
  assert.deepEqual([status, headers.get('Access-Control-Allow-Origin')], [200, '*']);
});

test('a body that is not UTF-8 is refused, and not misread', async (context) => {
  const { prepare, send } = await open(context, database());
  const body = Buffer.from(JSON.stringify((await prepare('Zoë')).body), 'latin1');
  assertRefused(await send(body), 400, 'bad-request', /UTF-8/);
});

for (const proxy of [false, true, undefined]) {
  test(`too many requests get 429, and with proxy ${proxy} a local proxy is ${proxy === false ? 'not ' : ''}believed`, async (context) => {
    const server = await startServer({
      config: { ...CONFIG, requestsPerMinute: 2, proxy },
      database: database(),
    });
    context.after(server.kill);
    const { get } = clientOf(fetch, server.url);
    const from = (address) => get('/boards/daily', { 'X-Forwarded-For': address });
    for (const address of ['claimed, 2001:db8::1', 'other, 2001:db8::2']) await from(address);
    const third = await from('2001:db8::3');
    assertRefused(third, 429, 'too-many-requests');
    assert.ok(third.headers.get('Retry-After') > 0);
    assert.equal((await from('192.0.2.1')).status, proxy === false ? 429 : 200);
    assert.equal((await get('/health')).status, 200);
  });
}

test('requests are counted by the visitor, however the address is given', async (context) => {
  const { app, errors } = await open(context, database(), {
    config: { ...CONFIG, requestsPerMinute: 1 },
  });
  const statusFor = async ([connection, forwarded]) => {
    const headers = forwarded && { 'X-Forwarded-For': forwarded };
    return (
      await app.fetch(new Request('http://scores.test/boards/daily', { headers }), connection)
    ).status;
  };
  const local = { address: '::ffff:127.0.0.1' };
  const bun = (address) => ({
    address: { address: '::', port: 3000 },
    requestIP: () => ({ address }),
  });
  for (const twice of [
    [
      [local, '192.0.2.1:5001'],
      [local, '192.0.2.1:5002'],
    ],
    [
      [local, '[2001:db8::1]:5001'],
      [local, '2001:db8::2'],
    ],
    [[local, 'claimed, 192.0.2.2, 127.0.0.1'], [{ address: '::ffff:192.0.2.2' }]],
    [
      [{ address: '192.0.2.3' }, '192.0.2.4'],
      [{ address: '192.0.2.3' }, '192.0.2.5'],
    ],
    [
      [local, 'unknown'],
      [local, 'nonsense'],
    ],
    [[bun('192.0.2.6')], [bun('192.0.2.6')]],
    [[bun('192.0.2.7')], [{ remoteAddr: { hostname: '192.0.2.7' } }]],
    [[undefined], [{}, '192.0.2.8']],
  ])
    assert.deepEqual(
      [await statusFor(twice[0]), await statusFor(twice[1])],
      [200, 429],
      JSON.stringify(twice),
    );
  assert.deepEqual(
    errors.map(({ message }) => /no address/.test(message)),
    [true],
  );
});

test('with no config, 100 players behind one address each play three runs in a minute', async (context) => {
  const { get, post, wait } = await open(context, database(), { config: undefined });
  const board = '/boards/digger-game';
  const statuses = new Set();
  const call = async (asking) => (statuses.add((await asking).status), (await asking).body);
  const look = () =>
    Promise.all(
      ['', '/scores', '/scores?date=2031-03-04', '/scores?limit=3'].map((route) =>
        call(get(board + route)),
      ),
    );
  const { options } = (await get(board)).body;
  const players = Array.from({ length: 100 }, (_, at) => `Pupil ${at + 1}`);
  await Promise.all(players.map(look));
  for (const awards of [1, 2, 3]) {
    const tickets = await Promise.all(players.map(() => call(post(`${board}/tickets`))));
    const { replay } = play(options, awards);
    wait(15_000);
    await Promise.all(
      players.map((name, at) =>
        call(post(`${board}/scores`, { ...tickets[at], name, replay, playerKey: name })).then(look),
      ),
    );
  }
  assert.deepEqual([[...statuses], (await get(`${board}/scores`)).body.total], [[200, 201], 100]);
});

test('a large body counts as many requests', async (context) => {
  const { send } = await open(context, database(), {
    config: { ...CONFIG, requestsPerMinute: 120 },
  });
  assertRefused(await send({ replay: 'x'.repeat(900_000) }), 400, 'bad-request');
  assertRefused(await send({ replay: 'x'.repeat(900_000) }), 429, 'too-many-requests');
});

test('one address can store 30 MB a day', async (context) => {
  // A game in which any inputs last and score, so that its replays are as long as they can be.
  const step = (_, __, world) => world.tick === 1 && world.award(25, 'start');
  const game = defineGame({ name: 'digger-game', rules: 2, start: () => ({}), step });
  const config = { boards: { any: CONFIG.boards.any } };
  const { ticket: take, from, wait } = await open(context, database(), { config, games: [game] });
  const inputs = Array.from({ length: 100_000 }, (_, at) => [2 ** 31 + at, 1]).flat();
  const replay = forged({ seed: 'long' }, { ticks: 100_000, inputs });
  async function sendFrom(address) {
    const { ticket } = await take('any');
    wait(HOUR / 2);
    return from(address).post('/boards/any/scores', {
      ticket,
      replay,
      name: 'Ada',
      playerKey: ticket,
    });
  }
  for (let stored = 0; stored < 30e6; stored += replay.length + 500)
    assert.equal((await sendFrom('192.0.2.7')).status, 201);
  assertRefused(await sendFrom('192.0.2.7'), 429, 'too-many-requests', /stored too much/);
  assert.equal((await sendFrom('192.0.2.8')).status, 201);
  wait(24 * HOUR);
  assert.equal((await sendFrom('192.0.2.7')).status, 201);
});

test("it takes POSTs in a host's Node server, with no body or after a body parser", async (context) => {
  const { app, prepare } = await open(context, database());
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const after = (parse) => async (request, response) => {
    request.body = parse(await text(request));
    return listener(request, response);
  };
  const site = await serve({
    '/plain/': listener,
    '/json/': after(JSON.parse),
    '/lost/': after(() => {}),
  });
  context.after(site.close);
  const at = (mount) => clientOf(fetch, site.url + mount);

  // Unlike `fetch`, curl sends no Content-Length with no body.
  const socket = connect(site.port, '127.0.0.1');
  socket.write('POST /plain/boards/daily/tickets HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n');
  assert.match(await text(socket), /^HTTP\/1.1 201/);
  assertRefused(
    await at('plain').post('/boards/daily/scores'),
    400,
    'bad-request',
    /ticket is missing/,
  );
  const { body } = await prepare('Zoë');
  assertRefused(
    await at('lost').post('/boards/daily/scores', body),
    500,
    'failed',
    /before any body parser/,
  );
  assert.equal((await at('json').post('/boards/daily/scores', body)).status, 201);
});
