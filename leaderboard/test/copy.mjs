/** `copy --to`, from SQLite to PostgreSQL. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { it } from 'node:test';
import { promisify } from 'node:util';
import { CLI, command, newFile } from './programs.mjs';
import { addEntries, rowsOf } from './rows.mjs';
import { ADMIN, CONFIG, namesIn, open } from './support.mjs';

const daily = { ...CONFIG.boards.daily, review: false, contact: { consent: 'Yes' } };
const OPTIONS = { config: { boards: { daily } }, adminToken: 'sesame' };
const TABLES = "select tablename from pg_tables where schemaname = 'public'";

/** PostgreSQL gives its large numbers as text. */
const contentOf = async (database, table) =>
  (await rowsOf(database, `select * from ${table}`))
    .map((row) =>
      JSON.stringify(Object.entries(row).map(([name, value]) => [name, value?.toString()])),
    )
    .sort();

export function copyTests({ newDatabase }) {
  async function source(test) {
    const from = `file:${newFile('db')}`;
    const api = await open(test, from, OPTIONS);
    const { body: sent } = await api.prepare('Zoë 🎉');
    const { id } = (await api.send({ ...sent, contact: 'zoe@example.com' })).body;
    await addEntries(from, id, 450);
    await api.post('/admin/players/x3/ban', '', ADMIN);
    await api.post('/admin/boards/daily/draws', '', ADMIN);
    return { ...api, from, sent };
  }

  it('copies every table of an SQLite database, and goes on where that stopped', async (test) => {
    const [{ from, sent, prepare, table }, to] = [await source(test), await newDatabase()];
    const { body: unsent } = await prepare('Unsent', 2);
    const { status, stdout, stderr } = command('copy', '--database', from, '--to', to);
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /^arcade_entries: 451$/m);
    for (const { name } of await rowsOf(
      from,
      "select name from sqlite_master where type = 'table'",
    ))
      assert.deepEqual(await contentOf(to, name), await contentOf(from, name), name);

    const moved = await open(test, to, OPTIONS);
    assert.deepEqual(await moved.table(), await table());
    assert.equal((await moved.send(sent)).status, 200);
    assert.equal((await moved.send(unsent)).body.rank, 450);
    assert.equal((await moved.table()).total, 451);

    const again = command('copy', '--database', from, '--to', to);
    assert.equal(again.status, 1);
    assert.match(again.stderr, /target is not empty/);
    assert.equal((await moved.table()).total, 451);
  });

  it('copies one moment of a database that is being written to', async (test) => {
    const [{ from }, to] = [await source(test), await newDatabase()];
    let isCopying = true;
    const copying = promisify(execFile)(process.execPath, [
      CLI,
      'copy',
      '--database',
      from,
      '--to',
      to,
    ]).finally(() => (isCopying = false));
    for (let count = 0; isCopying; count++) {
      await addEntries(from, 'x1', 1, `z${count}-`);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    await copying;
    const [{ entries, tallied }] = await rowsOf(
      to,
      `select (select count(*) from arcade_entries where hidden = 0) as entries,
        (select sum(entries) from arcade_tallies) as tallied`,
    );
    assert.equal(entries, tallied);
  });

  it('leaves nothing behind when a copy fails half way', async (test) => {
    const [{ from }, to] = [await source(test), await newDatabase()];
    await rowsOf(from, "update arcade_entries set score = 'damaged' where id = 'x400'");
    const { status, stderr } = command('copy', '--database', from, '--to', to);
    assert.equal(status, 1);
    assert.match(stderr, /^Nothing was copied/);
    assert.deepEqual(await rowsOf(to, TABLES), []);
  });

  it("copies an earlier release's database, beside a host's own tables", async (test) => {
    const [file, to] = [newFile('db'), await newDatabase()];
    copyFileSync(new URL('fixtures/version-2.db', import.meta.url), file);
    await rowsOf(to, 'create table customers (name text)');
    assert.equal(command('copy', '--database', file, '--to', to).status, 0);
    assert.equal(namesIn(await (await open(test, to)).table()), '1Ada 2Zoë 3Cy 4Sent');
  });
}
