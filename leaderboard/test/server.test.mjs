/** What no database has a part in: the config, the command line and a host's own games. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as headless from 'arcade-elements/headless';
import { command, configFile, newFile, startServer } from './programs.mjs';
import { assertRefused, clientOf, HOUR, open } from './support.mjs';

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
    [{ names: { block: [''] } }, /names\.block\.0/],
    [Buffer.from('{ "names": { "block": ["Köln"] } }', 'latin1'), /UTF-8/],
    [Buffer.from('\ufeff{}', 'utf16le'), /UTF-8/],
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

test('a run of two players is ranked only on a board for two', async (context) => {
  const board = { game: 'digger-game', period: 'all', seed: 'a' };
  const config = { boards: { one: board, two: { ...board, players: 2 } } };
  const { ticket, send, wait } = await open(context, database(), { config });
  async function enter(name, players) {
    const run = headless.digger.start({ seed: 'a', players });
    while (run.score === 0) run.step([headless.Input.Up, headless.Input.Right]);
    const body = { ...(await ticket(name)), name: 'Ada', playerKey: 'k' };
    wait(HOUR);
    return send({ ...body, replay: run.exportReplay({ player: 'human' }) }, name);
  }
  assertRefused(await enter('one', 2), 422, 'other-options', /players/);
  assertRefused(await enter('two', 1), 422, 'other-options', /players/);
  assert.deepEqual([(await enter('one', 1)).status, (await enter('two', 2)).status], [201, 201]);
});

test('a config may have a byte-order mark and CRLF', async (context) => {
  const text = `\ufeff${JSON.stringify(withBoard(), null, 2).replaceAll('\n', '\r\n')}`;
  const server = await startServer({ config: text, database: database() });
  context.after(server.kill);
  assert.equal((await fetch(`${server.url}/boards/a`)).status, 200);
});

test("it can be mounted under a path of a host's server", async (context) => {
  const { get } = await open(context, database(), { basePath: '/api' });
  assert.equal((await get('/api/boards/daily')).status, 200);
});

const TAP = `import { defineGame } from '${import.meta.resolve('arcade-elements/headless')}';
  export const tap = defineGame({ name: 'tap-game', rules: 1, start: () => ({}), step: (_, input, world) => world.award(input, 'tap') });`;

function moduleOf(source) {
  const file = newFile('mjs');
  writeFileSync(file, source);
  return pathToFileURL(file);
}

test("it verifies a host's own game, which the config names by its module", async (context) => {
  const module = moduleOf(TAP);
  const config = {
    games: [`./${path.basename(module.pathname)}`],
    ...withBoard({ game: 'tap-game' }),
  };
  const server = await startServer({ config, database: database() });
  context.after(server.kill);
  const client = clientOf(fetch, server.url);
  const { ticket, options } = await client.ticket('a');
  const run = (await import(module)).tap.start(options);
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

test("it verifies a host's own game that is given as an object", async (context) => {
  const { tap } = await import(moduleOf(TAP));
  const config = withBoard({ game: 'tap-game' });
  const { ticket: take, send } = await open(context, database(), { config, games: [tap] });
  const { ticket, options } = await take('a');
  const run = tap.start(options);
  run.step(4);
  run.end();
  const replay = run.exportReplay({ player: 'human' });
  assert.equal((await send({ ticket, replay, name: 'Ada', playerKey: 'k' }, 'a')).body.score, 4);
});

const TRACE = `import { defineGame } from '${import.meta.resolve('arcade-elements/headless')}';
  export const trace = defineGame({ name: 'trace-game', rules: 1, pointer: { width: 320, height: 240 }, start: () => ({}),
    step: (_, input, world) => world.award(world.pointer.x + world.pointer.y + input, 'place') });`;

for (const form of ['module', 'object']) {
  test(`it ranks a pointer game that is given as its ${form}, and refuses a false score`, async (context) => {
    const module = moduleOf(TRACE);
    const { trace } = await import(module);
    const { ticket, send, wait } = await open(context, database(), {
      config: withBoard({ game: 'trace-game', timeLimit: 60 }),
      games: [form === 'module' ? module : trace],
    });
    async function sendRunOf(game) {
      const given = await ticket('a');
      const run = game.start(given.options);
      while (!run.over)
        run.step(headless.pointerAt(run.tick % 400, run.tick / 20) | (run.tick & 16));
      wait(60_000);
      const replay = run.exportReplay({ player: 'human' });
      return [await send({ ticket: given.ticket, replay, name: 'Ada', playerKey: 'k' }, 'a'), run];
    }
    const [answer, run] = await sendRunOf(trace);
    assert.deepEqual([answer.status, answer.body.score], [201, run.score]);
    const cheat = await import(moduleOf(TRACE.replace('+ input', '+ 999')));
    assertRefused((await sendRunOf(cheat.trace))[0], 422, 'mismatch');
  });
}

test('reads are answered while replays wait, and one visitor cannot fill the queue', async (context) => {
  // In a worker thread, this game stands still until the gate's file is there.
  const gate = newFile('gate');
  const module = moduleOf(`import { existsSync } from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    ${TAP.replace('() => ({})', `() => { while (!isMainThread && !existsSync(${JSON.stringify(gate)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10); return {}; }`)}`);
  const config = withBoard({ game: 'tap-game', timeLimit: 3600 });
  const { ticket, from, get, table, wait } = await open(context, database(), {
    config,
    games: [module],
  });
  const tickets = await Promise.all(Array.from({ length: 11 }, () => ticket('a')));
  const run = (await import(module)).tap.start(tickets[0].options);
  while (!run.over) run.step(run.tick === 0 ? 1 : 0);
  const replay = run.exportReplay({ player: 'human' });
  wait(HOUR);
  const sendFrom = (address) => {
    const { ticket } = tickets.pop();
    return from(address).post('/boards/a/scores', {
      ticket,
      replay,
      name: 'Ada',
      playerKey: ticket,
    });
  };

  const flood = Array.from({ length: 10 }, () => sendFrom('192.0.2.7'));
  const first = await Promise.race(flood);
  const other = sendFrom('192.0.2.8');
  const meanwhile = [(await get('/health')).status, (await table('', 'a')).total];
  writeFileSync(gate, '');
  assertRefused(first, 503, 'busy');
  assert.deepEqual(meanwhile, [200, 0]);
  const statuses = (await Promise.all([...flood, other])).map(({ status }) => status);
  assert.deepEqual([statuses.at(-1), statuses.filter((each) => each === 201).length], [201, 10]);
});
