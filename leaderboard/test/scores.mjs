import assert from 'node:assert/strict';
import { it } from 'node:test';
import { digger, qbert } from 'arcade-elements/headless';
import { sign } from 'hono/jwt';
import { SignJWT } from 'jose';
import {
  assertRefused,
  CONFIG,
  forged,
  HOUR,
  MINUTE,
  namesIn,
  open,
  play,
  SECOND,
} from './support.mjs';

export function scoreTests(newDatabase) {
  it('ranks the score that it works out, and gives the same entry for the same request', async (test) => {
    const { prepare, send, table } = await open(test, await newDatabase());
    const { body, score } = await prepare('Ada', 3);
    const first = await send({ ...body, score: 1e6 });
    assert.deepEqual([first.status, first.body], [201, { id: first.body.id, rank: 1, score }]);
    const again = await send(body);
    assert.deepEqual([again.status, again.body], [200, first.body]);
    assert.deepEqual(await table(), { total: 1, entries: [{ ...first.body, name: 'Ada' }] });
    assertRefused(await send({ ...body, playerKey: 'another' }), 409, 'ticket-used');
  });

  it('refuses each kind of wrong run by its cause, and leaves the ticket unused', async (test) => {
    const { prepare, send, ticket, table, wait } = await open(test, await newDatabase());
    const { body, options } = await prepare('Ada');
    wait(MINUTE);
    const sendRun = (replay) => send({ ...body, replay });
    const others = { seed: 'mine', pace: 'relaxed', startStage: 2, startLives: 9, timeLimit: 600 };
    for (const [name, value] of Object.entries(others)) {
      const { replay } = play({ ...options, [name]: value });
      assertRefused(await sendRun(replay), 422, 'other-options', new RegExp(name));
    }
    assertRefused(await sendRun(play(options, 1, 'ai').replay), 422, 'not-human');
    assertRefused(await sendRun(qbert.start(options).exportReplay()), 422, 'other-game');
    assertRefused(await sendRun(body.replay.slice(0, -9)), 422, 'damaged', /cut short/);
    const [id, issuedAt, ...rest] = body.ticket.split('.');
    const backdated = [id, issuedAt - HOUR, ...rest].join('.');
    for (const bad of ['', 'x', backdated, (await ticket('weekly')).ticket])
      assertRefused(await send({ ...body, ticket: bad }), 400, 'bad-ticket');
    assertRefused(await send({ ...body, playerKey: undefined }), 400, 'bad-request', /playerKey/);
    assertRefused(await send({ ...body, name: 7 }), 400, 'bad-request', /^name/);
    assertRefused(await send('{'), 400, 'bad-request', /JSON/);
    assert.equal((await table()).total, 0);
    assert.equal((await send(body)).status, 201);
  });

  it('refuses a run longer than its ticket is old, with two seconds of grace', async (test) => {
    const { ticket: take, send, wait } = await open(test, await newDatabase());
    const { ticket, options } = await take();
    const { replay, ticks } = play(options, 12);
    const body = { ticket, replay, name: 'Ada', playerKey: 'k' };
    wait(Math.floor((ticks / 60) * SECOND) - 2 * SECOND - 20);
    assertRefused(await send(body), 422, 'too-soon');
    wait(40);
    assert.equal((await send(body)).status, 201);
  });

  it('refuses a padded replay, a long seed and a run with no score', async (test) => {
    const { prepare, send, table } = await open(test, await newDatabase());
    const { body, options } = await prepare('Ada', 1, 'any');
    const tower = `a${'\u0301'.repeat(40_000)}${'\u0316'.repeat(40_000)}`;
    for (const [replay, code] of [
      [forged(options, { score: 0, ticks: 0, inputs: Array(980_000).fill(0) }), 'damaged'],
      [forged(options, { levels: tower }), 'damaged'],
      [forged({ seed: 'A'.repeat(490_000) }), 'other-options'],
      [forged({ seed: 'x'.repeat(201) }), 'other-options'],
      [forged(options, { score: 0 }), 'no-score'],
    ])
      assertRefused(await send({ ...body, replay }, 'any'), 422, code);
    assert.equal((await table('', 'any')).total, 0);
    const { replay } = play({ seed: 'x'.repeat(200) });
    assert.equal((await send({ ...body, replay }, 'any')).status, 201);
  });

  it('plays no replay that a cheap check refuses, and only one for each ticket', async (test) => {
    // Given as an object, a game is played in this thread, where its runs can be counted.
    const start = test.mock.fn(digger.start);
    const { prepare, send } = await open(test, await newDatabase(), {
      games: [{ ...digger, start }],
    });
    const { body, options } = await prepare('Ada', 3);
    start.mock.resetCalls();
    const otherSeed = forged({ ...options, seed: 'mine' });
    assertRefused(await send({ ...body, replay: otherSeed }), 422, 'other-options');
    assert.equal(start.mock.callCount(), 0);

    const lies = [25, 25, 50, 75].map((score) => ({ ...body, replay: forged(options, { score }) }));
    const answers = await Promise.all(lies.map((lie) => send(lie)));
    assert.deepEqual(
      answers.map((each) => each.body.error.code),
      ['mismatch', 'mismatch', 'ticket-used', 'ticket-used'],
    );
    assertRefused(await send(body), 409, 'ticket-used');
    assert.equal(start.mock.callCount(), 1);
    assert.equal((await send((await prepare('Ada', 3)).body)).status, 201);
  });

  it('finds a false score in a worker thread', async (test) => {
    const { prepare, send } = await open(test, await newDatabase());
    const { body, options } = await prepare('Ada', 3);
    assertRefused(await send({ ...body, replay: forged(options) }), 422, 'mismatch', /scores 0/);
  });

  it('renames an entry for a run that is no better only when asked to', async (test) => {
    const { enter, prepare, send, table } = await open(test, await newDatabase());
    const best = await enter('Ada', 3);
    await send({ ...(await prepare('Ada')).body, name: 'Bo' });
    assert.equal(namesIn(await table()), '1Ada');
    await send({ ...(await prepare('Ada')).body, name: 'Ada L', rename: true });
    assert.deepEqual((await table()).entries, [{ ...best, name: 'Ada L' }]);
  });

  it('keeps replays closed on a board of any seed when told to', async (test) => {
    const boards = { any: { ...CONFIG.boards.any, seed: null, openReplays: false } };
    const { enter, get } = await open(test, await newDatabase(), { config: { boards } });
    const { anySeed, openReplays } = (await get('/boards/any')).body;
    assert.deepEqual([anySeed, openReplays], [true, false]);
    const { id } = await enter('Ada', 1, 'any');
    assertRefused(await get(`/scores/${id}/replay`), 403, 'replay-closed');
  });

  it('takes a replay as it was pasted, and keeps only the replay', async (test) => {
    const { prepare, send, get } = await open(test, await newDatabase());
    const { body } = await prepare('Ada', 2, 'any');
    const replay = `"https://a.test/#arcade=${body.replay.replace(/.{20}/g, '$&\r\n ')}"`;
    const { id } = (await send({ ...body, replay }, 'any')).body;
    assert.equal((await get(`/scores/${id}/replay`)).body, body.replay);
  });

  it("keeps a player's best, and of equals the earlier", async (test) => {
    const { enter, table, get } = await open(test, await newDatabase());
    const first = await enter('Ada', 2, 'weekly');
    await enter('Bo', 2, 'weekly');
    assert.deepEqual(
      [await enter('Ada', 1, 'weekly'), await enter('Ada', 2, 'weekly')],
      [first, first],
    );
    const better = await enter('Bo', 4, 'weekly');
    assert.equal(namesIn(await table('', 'weekly')), '1Bo 2Ada');
    assert.equal(
      digger.verify((await get(`/scores/${better.id}/replay`)).body).score,
      better.score,
    );
  });

  it('ranks ties by arrival, and fills `around` at the top, in a tie and at the bottom', async (test) => {
    const { prepare, send, table, get } = await open(test, await newDatabase());
    const runs = [];
    for (const [name, awards] of Object.entries({ c: 2, g: 1, d: 2, a: 4, e: 2, b: 3, f: 2 }))
      runs.push(await prepare(name, awards));
    const ids = {};
    // All in one millisecond, by the test's clock.
    for (const { body } of runs) ids[body.name] = (await send(body)).body.id;
    assert.equal(namesIn(await table()), '1a 2b 3c 4d 5e 6f 7g');
    for (const [name, limit, expected] of [
      ['a', 3, '1a 2b 3c'],
      ['b', 5, '1a 2b 3c 4d 5e'],
      ['e', 3, '4d 5e 6f'],
      ['d', 1, '4d'],
      ['g', 3, '5e 6f 7g'],
      ['f', 50, '1a 2b 3c 4d 5e 6f 7g'],
    ]) {
      const found = await table(`around=${ids[name]}&limit=${limit}`);
      assert.deepEqual([found.total, namesIn(found)], [7, expected]);
    }
    assertRefused(await get(`/boards/weekly/scores?around=${ids.a}`), 404, 'not-found');
    for (const query of [
      'limit=0',
      'limit=101',
      'limit=x',
      'date=2031-02-30',
      'date=2031-03-06',
      'around=%00',
    ])
      assertRefused(await get(`/boards/daily/scores?${query}`), 400, 'bad-request');
  });

  it("puts a run across midnight in its ticket's day, until the ticket expires", async (test) => {
    const { prepare, send, table, get, ticket, wait, clock } = await open(
      test,
      await newDatabase(),
    );
    wait(12 * HOUR - 30 * SECOND);
    assert.equal((await ticket()).expiresAt, '2031-03-06T00:12:00.000Z');
    const [early, late] = [await prepare('Ada'), await prepare('Bo')];
    clock.setSystemTime(Date.parse('2031-03-06T00:12Z'));
    const { id } = (await send(early.body)).body;
    assert.deepEqual([(await table()).total, namesIn(await table('date=2031-03-05'))], [0, '1Ada']);
    assertRefused(await get(`/scores/${id}/replay`), 403, 'replay-closed');
    wait(1);
    assertRefused(await send(late.body), 410, 'ticket-expired');
    assert.equal((await get(`/scores/${id}/replay`)).body, early.body.replay);
    assert.notEqual((await ticket()).options.seed, early.options.seed);

    // Once swept, a used ticket is only an expired one.
    assert.equal((await send(early.body)).status, 200);
    await clock.tickAsync(2 * MINUTE);
    while ((await send(early.body)).status === 200);
    assertRefused(await send(early.body), 410, 'ticket-expired');
  });

  it('has one seed a week from Monday, and opens replays at once only where any seed is taken', async (test) => {
    const { get, ticket, enter, table, wait } = await open(test, await newDatabase());
    const { body: week } = await get('/boards/weekly');
    assert.deepEqual(
      [week.game, week.rules, week.closesAt],
      ['digger-game', digger.rules, '2031-03-10T00:00:00.000Z'],
    );
    await enter('Ada', 1, 'weekly');
    wait(4 * 24 * HOUR);
    assert.deepEqual((await ticket('weekly')).options, week.options);
    wait(12 * HOUR);
    assert.equal((await get('/boards/weekly')).body.previous.date, '2031-03-03');
    assert.equal(namesIn(await table('date=2031-03-08', 'weekly')), '1Ada');

    const [anySeed, closed] = [await enter('Ada', 1, 'any'), await enter('Ada', 1, 'fixed')];
    wait(1000 * 24 * HOUR);
    assert.equal((await get(`/scores/${anySeed.id}/replay`)).status, 200);
    assertRefused(await get(`/scores/${closed.id}/replay`), 403, 'replay-closed');
  });

  it('keeps names as text in any script, tidied, and refuses the rest', async (test) => {
    const { prepare, send, table } = await open(test, await newDatabase());
    const family = '👨‍👩‍👧'.repeat(24);
    for (const [given, shown = given] of [
      ['\ufeff  Zoe\u0308\u00a0\t B\u200b\r\n', 'Zoë B'],
      ['\u202e山田\u0000 太郎', '山田 太郎'],
      ["<b>'); drop table--"],
      ['Scunthorpe'],
      [family],
    ]) {
      const { id } = (await send({ ...(await prepare(shown)).body, name: given })).body;
      assert.equal((await table(`around=${id}&limit=1`)).entries[0].name, shown);
    }
    const { body } = await prepare('x');
    for (const name of ['', ' \u200b', '\u3164', 'x'.repeat(25), `a${'\u0301'.repeat(30)}`])
      assertRefused(await send({ ...body, name }), 422, 'bad-name');
    assertRefused(await send({ ...body, name: 'sh1t' }), 422, 'obscene-name');
  });

  it("takes the host's accounts, and then no playerKey", async (test) => {
    const { prepare, send, table } = await open(test, await newDatabase(), { jwtSecret: 'hush' });
    const exp = Date.now() / 1000 + 3600;
    const as = async (claims, secret = 'hush', algorithm = 'HS256') => ({
      Authorization: `Bearer ${await sign(claims, secret, algorithm)}`,
    });
    const { body } = await prepare('Ada');
    const bare = { ...body, playerKey: undefined };
    const good = await as({ sub: 'ada', exp });
    assertRefused(await send(body, 'daily', good), 401, 'unauthorized');
    for (const headers of [
      undefined,
      await as({ sub: 'ada' }),
      await as({ exp }),
      await as({ sub: 'ada', exp: exp - 7200 }),
      await as({ sub: 'ada', exp }, 'guess'),
      await as({ sub: 'ada', exp }, 'hush', 'HS512'),
    ])
      assertRefused(await send(bare, 'daily', headers), 401, 'unauthorized');
    await send(bare, 'daily', good);
    await send({ ...(await prepare('Ada L', 3)).body, playerKey: undefined }, 'daily', good);
    assert.equal(namesIn(await table()), '1Ada L');
  });

  it('takes tokens as identity providers sign them, and names what is wrong with one', async (test) => {
    const accounts = { jwtSecret: 'hush', jwtAudience: 'scores' };
    const { prepare, send, table, get } = await open(test, await newDatabase(), accounts);
    assert.equal((await get('/boards/daily')).body.needsToken, true);
    async function sendAs(claims, header) {
      const { body } = await prepare('Ada');
      const token = await new SignJWT({ exp: Date.now() / 1000 + 3600, ...claims })
        .setProtectedHeader({ alg: 'HS256', ...header })
        .sign(Buffer.from('hush'));
      return send({ ...body, playerKey: undefined }, 'daily', { Authorization: `Bearer ${token}` });
    }
    await sendAs({ sub: 'early', nbf: Date.now() / 1000 + 5 });
    await sendAs({ sub: 'typed' }, { typ: 'at+jwt' });
    await sendAs({ sub: 'ours', aud: ['billing', 'scores'] });
    for (const sub of [7, '7', '9007199254740992', '9007199254740993']) await sendAs({ sub });
    assert.equal((await table()).total, 6);
    for (const [claims, message] of [
      [{ sub: 'a', aud: 'billing' }, /aud other than "scores"/],
      [{ sub: 2 ** 53 }, /sub a text/],
      [{ sub: 'a', nbf: Date.now() / 1000 + 600 }, /wrong nbf/],
      [{ sub: 'a', exp: 1 }, /expired/],
      [{}, /no sub/],
    ])
      assertRefused(await sendAs(claims), 401, 'unauthorized', message);
  });
}
