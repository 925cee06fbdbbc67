import assert from 'node:assert/strict';
import { it } from 'node:test';
import { digger } from 'arcade-elements/headless';
import { startServer } from './programs.mjs';
import { assertRefused, clientOf, CONFIG, open } from './support.mjs';

async function serve(test, database) {
  const server = await startServer({ config: CONFIG, database });
  test.after(server.kill);
  return { ...server, ...clientOf(fetch, server.url) };
}

/** Short enough for a ticket that has only just been issued. */
async function quickRun(client, playerKey) {
  const { ticket, options } = await client.ticket('any');
  return {
    ticket,
    playerKey,
    name: 'Ada',
    replay: digger.start(options).exportReplay({ player: 'human' }),
  };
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
}
