import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { digger, Input } from 'arcade-elements/headless';
import { describeError } from '../dist/refusal.js';
import { startServer } from './programs.mjs';
import { assertRefused, clientOf, ADMIN, CONFIG, namesIn, open, SECOND } from './support.mjs';

const DIRT = '.'.repeat(15);
const QUICK_MAP = [`${DIRT.slice(2)}##`, ...Array(7).fill(DIRT), '*'.repeat(15), DIRT].join('\n');

async function serve(test, database) {
  const boards = { any: { ...CONFIG.boards.any, levels: QUICK_MAP } };
  const server = await startServer({ config: { ...CONFIG, boards }, database });
  test.after(() => server.kill());
  return { ...server, ...clientOf(fetch, server.url) };
}

/** Digs up to the first emerald, which is quick enough for a ticket that has only just been issued. */
async function quickRun(client, playerKey) {
  const { ticket } = await client.ticket('any');
  const run = digger.start({ seed: 'quick', levels: QUICK_MAP });
  while (run.score === 0) run.step(Input.Up);
  return { ticket, playerKey, name: 'Ada', replay: run.exportReplay({ player: 'human' }) };
}

export function durabilityTests(newDatabase) {
  it('keeps every entry that got a 201 when it is killed in mid-load', async (test) => {
    const database = await newDatabase();
    const first = await serve(test, database);
    const accepted = [];
    async function load(worker) {
      for (let count = 0; ; count++) {
        const body = await quickRun(first, `${worker} ${count}`);
        const answer = await first.post('/boards/any/scores', body);
        assert.equal(answer.status, 201);
        if (accepted.push({ ...answer.body, body }) === 60) first.kill();
      }
    }
    const ends = await Promise.allSettled(Array.from({ length: 8 }, (_, worker) => load(worker)));
    for (const { reason } of ends) assert.equal(reason.name, 'TypeError');

    const second = await serve(test, database);
    const kept = (await second.table('limit=100', 'any')).entries.map(({ id }) => id);
    assert.deepEqual(
      accepted.filter(({ id }) => !kept.includes(id)),
      [],
    );
    assert.equal((await second.post('/boards/any/scores', accepted.at(-1).body)).status, 200);
  });

  it('accepts a ticket once when two instances get it at the same moment', async (test) => {
    const database = await newDatabase();
    // Only PostgreSQL is meant to be shared, and so to be migrated by two at once.
    const first = serve(test, database);
    if (database.startsWith('file:')) await first;
    const both = await Promise.all([first, serve(test, database)]);
    for (let round = 0; round < 20; round++) {
      const body = await quickRun(both[round % 2], `${round}`);
      const isRepeat = round < 10;
      const answers = await Promise.all(
        both.map((each, at) =>
          each.post(
            '/boards/any/scores',
            isRepeat ? body : { ...body, playerKey: `${round} ${at}` },
          ),
        ),
      );
      assert.deepEqual(
        answers.map(({ status }) => status).sort(),
        isRepeat ? [200, 201] : [201, 409],
      );
    }
    assert.equal((await both[0].table('', 'any')).total, 20);
  });

  it('keeps a player off the board when a ban and their score arrive together', async (test) => {
    const { enter, prepare, send, post, table } = await open(test, await newDatabase(), {
      adminToken: 'sesame',
    });
    for (let round = 0; round < 60; round++) {
      const { id } = await enter(`P${round}`, 1, 'any');
      const sending = send((await prepare(`P${round}`)).body);
      await setTimeout(round % 15);
      assert.equal((await post(`/admin/players/${id}/ban`, '', ADMIN)).status, 200);
      assert.ok([201, 403, 410].includes((await sending).status));
      assert.equal(namesIn(await table()), '');
    }
  });

  it('ends on SIGTERM though a socket is idle, and first answers the score that it has begun', async (test) => {
    const database = await newDatabase();
    const server = await serve(test, database);
    const body = JSON.stringify(await quickRun(server, 'k'));
    const idle = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
    await once(idle, 'connect');
    const headers = { Expect: '100-continue', 'Content-Length': body.length };
    const sending = request(`${server.url}/boards/any/scores`, { method: 'POST', headers });
    await once(sending, 'continue');
    const exit = server.kill('SIGTERM');
    while (await fetch(`${server.url}/health`).catch(() => false));
    const [response] = await once(sending.end(body), 'response');
    assert.deepEqual([response.statusCode, await exit], [201, 0]);
  });
}

/** `takeDown(address)` makes the database fail, and gives the function that brings it back. */
export function outageTest(newDatabase, takeDown) {
  it('answers 503 while its database is down, and recovers', async (test) => {
    const database = await newDatabase();
    const { prepare, send, errors, get } = await open(test, database);
    const { body } = await prepare('Ada');
    const bringBack = takeDown(database);
    const answer = await send(body).finally(bringBack);
    assertRefused(answer, 503, 'unavailable');
    assert.deepEqual([errors.length, answer.headers.get('Retry-After')], [1, '5']);
    assert.deepEqual([(await get('/health')).status, (await send(body)).status], [200, 201]);
  });

  it("goes on storing after an operator's change has failed, and is unhealthy meanwhile", async (test) => {
    const database = await newDatabase();
    const { enter, post, get, wait, errors } = await open(test, database, { adminToken: 'sesame' });
    const [ada, bo] = [await enter('Ada', 3), await enter('Bo', 2)];
    assert.equal((await get('/health')).status, 200);
    const bringBack = takeDown(database);
    wait(SECOND);
    const failed = Promise.all([post(`/admin/scores/${ada.id}/hide`, '', ADMIN), get('/health')]);
    for (const answer of await failed.finally(bringBack)) assertRefused(answer, 503, 'unavailable');
    assert.match(
      describeError(errors[0]),
      /database is locked|ECONNREFUSED|terminat|ECONNRESET|EPIPE/,
    );

    await enter('Cy', 1);
    assert.equal((await post(`/admin/players/${bo.id}/erase`, '', ADMIN)).status, 200);
    const other = await open(test, database);
    assert.deepEqual(
      [namesIn(await other.table()), (await get('/health')).status],
      ['1Ada 2Cy', 200],
    );
  });
}
