/** One suite, for SQLite and, with TEST_POSTGRES set, for PostgreSQL. */
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { digger } from 'arcade-elements/headless';
import Sqlite from 'libsql';
import { createLeaderboard } from '../dist/index.js';
import { digestOf } from '../dist/secrets.js';
import { adminListTests } from './admin-lists.mjs';
import { calendarTests } from './calendar.mjs';
import { copyTests } from './copy.mjs';
import { durabilityTests, outageTest } from './durability.mjs';
import { operatorTests } from './operator.mjs';
import { postgresTests } from './postgres-faults.mjs';
import { query, startPostgres } from './postgres.mjs';
import { prizeTests } from './prizes.mjs';
import { newFile } from './programs.mjs';
import { reviewTests } from './review.mjs';
import { scoreTests } from './scores.mjs';
import { sqliteTests } from './sqlite-faults.mjs';
import { ADMIN, assertRefused, namesIn, open } from './support.mjs';

function suite(newDatabase, takeDown) {
  adminListTests(newDatabase);
  calendarTests(newDatabase);
  prizeTests(newDatabase);
  scoreTests(newDatabase);
  operatorTests(newDatabase);
  reviewTests(newDatabase);
  durabilityTests(newDatabase);
  outageTest(newDatabase, takeDown);
}

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

/** `requests` are two that were made to that database's server: one sent, and one not. */
function versionTwoTest(newDatabase, requests) {
  it('opens a database of version 2, whole', async (test) => {
    const { table, get, post, prepare, send, enter } = await open(test, await newDatabase(), {
      adminToken: 'sesame',
    });
    const { entries, total } = await table();
    assert.deepEqual([namesIn({ entries }), total], ['1Ada 2Zoë 3Cy 4Sent', 4]);
    assert.equal(namesIn(await table(`around=${entries[2].id}&limit=1`)), '3Cy');
    assert.equal(namesIn(await table('date=2031-03-04')), '1Yesterday');
    assert.equal(namesIn(await table('', 'any')), '1Bo 2Ada');
    const [{ id, score }] = (await table('', 'weekly')).entries;
    assert.equal(digger.verify((await get(`/scores/${id}/replay`)).body).score, score);

    // This board had been ranking the runs of two time limits together.
    assert.equal(namesIn(await table('', 'fixed')), '1New');
    const { body: csv } = await get('/admin/boards/fixed/scores.csv', ADMIN);
    assert.deepEqual(csv.match(/^\d*,\w+/gm), ['1,New', ',Old']);

    assert.deepEqual(
      [(await send(requests.sent)).status, (await send(requests.unsent)).status],
      [200, 201],
    );
    assertRefused(await send((await prepare('Hidden', 5)).body), 410, 'removed');
    assertRefused(await send((await prepare('Banned')).body), 403, 'banned');
    await post(`/admin/players/key:${digestOf('secret of Banned')}/unban`, '', ADMIN);
    assert.equal((await enter('Cy', 7)).id, entries[2].id);
    assert.equal(namesIn(await table()), '1Cy 2Banned 3Ada 4Unsent 5Zoë 6Sent');
  });
}

const REQUESTS = JSON.parse(readFileSync(fixture('version-2.json'), 'utf8'));
const postgres = process.env.TEST_POSTGRES && (await startPostgres());

describe('on SQLite', () => {
  suite(
    () => `file:${newFile('db')}`,
    (address) => {
      const other = new Sqlite(address.replace('file:', ''));
      other.exec('begin immediate');
      return () => other.exec('rollback');
    },
  );

  sqliteTests();

  function released(version = 1) {
    const file = newFile('db');
    copyFileSync(fixture(`version-${version}.db`), file);
    return file;
  }

  versionTwoTest(() => `file:${released(2)}`, REQUESTS.sqlite);

  it('opens a database of version 1, whole', async (test) => {
    const { table, get, prepare, send } = await open(test, `file:${released()}`);
    const { entries, total } = await table();
    assert.deepEqual([namesIn({ entries }), total], ['1Ada 2Zoë', 2]);
    assert.equal(namesIn(await table(`around=${entries[1].id}`)), '1Ada 2Zoë');
    const [{ id, score }] = (await table('', 'weekly')).entries;
    const run = digger.verify((await get(`/scores/${id}/replay`)).body);
    assert.deepEqual(
      [run.score, run.seed],
      [score, (await get('/boards/weekly')).body.options.seed],
    );
    assertRefused(await send((await prepare('Banned')).body), 403, 'banned');
  });

  it("will not start on a newer release's database", async () => {
    const file = released();
    new Sqlite(file).exec("insert into arcade_migrations values ('999', '2099-01-01T00:00:00Z')");
    await assert.rejects(createLeaderboard({ database: `file:${file}` }), /newer release/);
  });
});

if (postgres) {
  describe('on PostgreSQL', () => {
    after(postgres.remove);
    suite(postgres.newDatabase, () => (postgres.crash(), postgres.start));
    postgresTests(postgres);
    copyTests(postgres);
    versionTwoTest(async () => {
      const database = await postgres.newDatabase();
      await query(database, readFileSync(fixture('version-2.sql'), 'utf8'));
      return database;
    }, REQUESTS.postgres);

    it('starts before its database does', async (test) => {
      const database = await postgres.newDatabase();
      postgres.crash();
      const { get, enter } = await open(test, database);
      assertRefused(await get('/health').finally(postgres.start), 503, 'unavailable');
      assert.equal((await enter('Ada')).rank, 1);
    });
  });
}
