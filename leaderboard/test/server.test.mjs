/** What no database has a part in: the config, the command line and the guards. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as headless from 'arcade-elements/headless';
import { command, configFile, newFile, startServer } from './programs.mjs';
import { assertRefused, clientOf, CONFIG, open } from './support.mjs';

const database = () => `file:${newFile('db')}`;
const withBoard = (fields) => ({ boards: { a: { game: 'just-dig', period: 'day', ...fields } } });

test('with no config, each game has a two-minute daily board, and a secret seed', async (context) => {
  const { get } = await open(context, database(), { config: undefined });
  const games = {
    'digger-game': 'digger',
    'qbert-game': 'qbert',
    'deep-miner': 'deepMiner',
    'just-dig': 'justDig',
  };
  const other = await startServer({ config: {}, database: database() });
  context.after(other.kill);
  for (const [tag, name] of Object.entries(games)) {
    const { game, options, closesAt } = (await get(`/boards/${tag}`)).body;
    assert.deepEqual(
      [game, headless[name].start(options).timeLimit, closesAt],
      [tag, 120, '2031-03-06T00:00:00.000Z'],
    );
    assert.notEqual((await clientOf(fetch, other.url).ticket(tag)).options.seed, options.seed);
  }
  for (const route of ['/boards/constructor', '/nothing'])
    assertRefused(await get(route), 404, 'not-found');
});

test('a bad config stops the start, with a message that names the field', () => {
  for (const [config, message] of [
    [withBoard({ game: 'pong' }), /boards\.a\.game.*just-dig/],
    [withBoard({ period: undefined }), /boards\.a\.period is missing/],
    [withBoard({ timeLimit: '120' }), /boards\.a\.timeLimit must be a whole number/],
    [withBoard({ timelimit: 120 }), /boards\.a\.timelimit is not a known field/],
    [withBoard({ seed: 'x' }), /boards\.a\.seed/],
    [{ origins: ['example.com'] }, /origins\.0/],
    [{ requestsPerMinute: 0 }, /requestsPerMinute/],
    ['{ "boards": ', /Cannot read the config.*JSON/],
  ]) {
    const { status, stderr } = command('--config', configFile(config));
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.match(command('--port', 'x').stderr, /--port/);
  assert.match(command('--database', 'mysql://x').stderr, /file: or a postgres/);
  assert.match(command('hide', 'x').stderr, /no database at leaderboard\.db/);
});

test('a config may have a byte-order mark and CRLF', async (context) => {
  const text = `\ufeff${JSON.stringify(withBoard(), null, 2).replaceAll('\n', '\r\n')}`;
  const server = await startServer({ config: text, database: database() });
  context.after(server.kill);
  assert.equal((await fetch(`${server.url}/boards/a`)).status, 200);
});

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

for (const proxy of [false, true]) {
  test(`too many requests get 429, and forwarding headers count ${proxy ? 'behind a proxy' : 'for nothing'}`, async (context) => {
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
    assert.equal((await from('192.0.2.1')).status, proxy ? 200 : 429);
    assert.equal((await get('/health')).status, 200);
  });
}

test("it can be mounted under a path of a host's server", async (context) => {
  const { get } = await open(context, database(), { basePath: '/api' });
  assert.equal((await get('/api/boards/daily')).status, 200);
});

test("it verifies a host's own game, which the config names by its module", async (context) => {
  const module = newFile('mjs');
  writeFileSync(
    module,
    `import { defineGame } from '${import.meta.resolve('arcade-elements/headless')}';
    export const tap = defineGame({ name: 'tap-game', rules: 1, start: () => ({}), step: (_, input, world) => world.award(input, 'tap') });`,
  );
  const config = { games: [`./${path.basename(module)}`], ...withBoard({ game: 'tap-game' }) };
  const server = await startServer({ config, database: database() });
  context.after(server.kill);
  const client = clientOf(fetch, server.url);
  const { ticket, options } = await client.ticket('a');
  const run = (await import(pathToFileURL(module))).tap.start(options);
  for (const input of [4, 8]) run.step(input);
  const send = (replay) =>
    client.post('/boards/a/scores', { ticket, replay, name: 'Ada', playerKey: 'k' });
  assertRefused(await send(headless.justDig.start(options).exportReplay()), 422, 'other-game');
  assert.equal((await send(run.exportReplay({ player: 'human' }))).body.score, 12);
  assert.match(
    command('--config', configFile({ games: ['./none.js'] })).stderr,
    /games\.0 cannot be loaded/,
  );
});
