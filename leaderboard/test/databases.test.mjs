/** One suite, for SQLite and, with TEST_POSTGRES set, for PostgreSQL. */
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { digger } from 'arcade-elements/headless';
import Sqlite from 'libsql';
import { createLeaderboard } from '../dist/index.js';
import { durabilityTests, outageTest } from './durability.mjs';
import { operatorTests } from './operator.mjs';
import { startPostgres } from './postgres.mjs';
import { newFile } from './programs.mjs';
import { scoreTests } from './scores.mjs';
import { assertRefused, namesIn, open } from './support.mjs';

function suite(newDatabase, takeDown) {
  scoreTests(newDatabase);
  operatorTests(newDatabase);
  durabilityTests(newDatabase);
  outageTest(newDatabase, takeDown);
}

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

  function released() {
    const file = newFile('db');
    copyFileSync(new URL('fixtures/version-1.db', import.meta.url), file);
    return file;
  }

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

    it('starts before its database does', async (test) => {
      const database = await postgres.newDatabase();
      postgres.crash();
      const { get, enter } = await open(test, database);
      assertRefused(await get('/health').finally(postgres.start), 503, 'unavailable');
      assert.equal((await enter('Ada')).rank, 1);
    });
  });
}
