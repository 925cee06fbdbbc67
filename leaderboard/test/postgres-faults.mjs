/** What can go wrong only with PostgreSQL and what stands in front of it. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { it } from 'node:test';
import { createLeaderboard } from '../dist/index.js';
import { describeError } from '../dist/refusal.js';
import { query } from './postgres.mjs';
import { assertRefused, namesIn, open, SECOND } from './support.mjs';

/** A relay on loopback whose open connections can go silent without closing, as in a failover. */
async function relayTo(test, database) {
  const address = new URL(database);
  const [{ port, hostname }, pairs] = [address, []];
  const server = createServer((client) => {
    const pair = [client, connect(port, hostname)];
    for (const socket of pair) socket.on('error', () => {});
    client.pipe(pair[1]).pipe(client);
    pairs.push(pair);
  }).listen(0, hostname);
  await once(server, 'listening');
  test.after(() => (server.close(), pairs.flat().forEach((socket) => socket.destroy())));
  address.port = server.address().port;
  return {
    address: address.href,
    silence: () => pairs.flat().forEach((socket) => socket.unpipe()),
  };
}

export function postgresTests({ newDatabase, throughPgBouncer }) {
  it('drops a connection that has gone silent', async (test) => {
    const relay = await relayTo(test, await newDatabase());
    const { enter, get, table } = await open(test, relay.address);
    await enter('Ada', 2);
    relay.silence();
    assertRefused(await get('/boards/daily/scores'), 503, 'unavailable');
    await enter('Bo');
    assert.equal(namesIn(await table()), '1Ada 2Bo');
  });

  it('is unhealthy while its database takes no writes, and says why', async (test) => {
    const database = await newDatabase();
    const name = new URL(database).pathname.slice(1);
    const { enter, get, table, errors, wait } = await open(test, database);
    await enter('Ada', 2);
    const setReadOnly = (value) =>
      query(
        database.replace(name, 'postgres'),
        `alter database ${name} set default_transaction_read_only = ${value}`,
      );
    await setReadOnly('on');
    const standby = await open(test, database);
    assertRefused(await standby.get('/health'), 503, 'unavailable');
    assert.match(describeError(standby.errors[0]), /read-only/);
    assert.equal(namesIn(await standby.table()), '1Ada');
    await setReadOnly('off');
    wait(SECOND);
    await standby.enter('Bo');
    assert.deepEqual(
      [namesIn(await table()), (await get('/health')).status, errors],
      ['1Ada 2Bo', 200, []],
    );
  });

  it('starts several times behind PgBouncer, and leaves no lock', async (test) => {
    const database = await newDatabase();
    const pooled = await throughPgBouncer(test, database);
    await Promise.all([1, 2, 3].map(() => query(pooled, 'select pg_sleep(0.1)')));
    const instances = await Promise.all([1, 2, 3].map(() => open(test, pooled)));
    for (const [at, { enter, errors }] of instances.entries())
      assert.deepEqual([(await enter(`P${at}`)).rank, errors], [at + 1, []]);
    const { rows } = await query(database, "select * from pg_locks where locktype = 'advisory'");
    assert.deepEqual(rows, []);
  });

  it('keeps a second leaderboard in a second schema', async (test) => {
    const database = await newDatabase();
    await query(database, 'create schema other');
    const first = await open(test, database);
    const second = await open(test, `${database}?options=-c%20search_path%3Dother,public`);
    await first.enter('Ada');
    await second.enter('Bo');
    assert.deepEqual(
      [namesIn(await first.table()), namesIn(await second.table())],
      ['1Ada', '1Bo'],
    );
  });

  it('will not start on a database or as a user that does not exist', async (test) => {
    const database = await newDatabase();
    const pooled = await throughPgBouncer(test, database);
    for (const wrong of [`${database}x`, `${pooled}x`, database.replace('test@', 'nobody@')])
      await assert.rejects(createLeaderboard({ database: wrong }), /does not exist/);
  });
}
