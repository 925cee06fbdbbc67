/** What can go wrong only with SQLite's files. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { it } from 'node:test';
import Sqlite from 'libsql';
import { describeError } from '../dist/refusal.js';
import { command, newFile } from './programs.mjs';
import { ADMIN, assertRefused, namesIn, open } from './support.mjs';

const filesOf = (file) => [file, `${file}-wal`, `${file}-shm`];

export function sqliteTests() {
  it('answers reads while a score waits for the write lock', async (test) => {
    const file = newFile('db');
    const { enter, prepare, send, table } = await open(test, `file:${file}`);
    await enter('Ada', 2);
    const other = new Sqlite(file);
    other.exec('begin immediate');
    const sending = send((await prepare('Bo')).body);
    for (let read = 0; read < 20; read++) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      assert.equal(namesIn(await table()), '1Ada');
    }
    other.exec('rollback');
    assert.equal((await sending).status, 201);
  });

  it('leaves an erased name in none of its files', async (test) => {
    const file = newFile('db');
    const { enter, post } = await open(test, `file:${file}`, { adminToken: 'sesame' });
    const [ada, bo] = [await enter('Ada Unusual'), await enter('Bo Unusual')];
    for (let count = 0; count < 80; count++) await enter(`P${count}`);
    await enter('Ada Unusual', 4);
    // In another process, because closing a file drops this one's locks on it.
    const read = 'for (const file of process.argv.slice(1)) fs.writeSync(1, fs.readFileSync(file))';
    const holds = (name) =>
      execFileSync(process.execPath, ['-e', read, ...filesOf(file)], { maxBuffer: 1e8 }).includes(
        name,
      );
    assert.ok(holds('Ada Unusual'));
    await post(`/admin/players/${ada.id}/erase`, '', ADMIN);
    assert.deepEqual([holds('Ada Unusual'), holds('Bo Unusual')], [false, true]);
    assert.equal(command('erase', bo.id, '--database', `file:${file}`).status, 0);
    assert.equal(holds('Bo Unusual'), false);
  });

  const isLinux = process.platform === 'linux';

  it('keeps its files from other users', { skip: !isLinux }, async (test) => {
    const file = newFile('db');
    const modes = () => filesOf(file).map((each) => statSync(each).mode & 0o777);
    await (await open(test, `file:${file}`)).enter('Ada');
    assert.deepEqual(modes(), [0o600, 0o600, 0o600]);
    for (const each of filesOf(file)) chmodSync(each, 0o644);
    await open(test, `file:${file}`);
    assert.deepEqual(modes(), [0o640, 0o640, 0o640]);
  });

  it('is unhealthy while its files cannot grow, and says why', { skip: !isLinux }, async (test) => {
    const file = newFile('db');
    const { enter, prepare, send, get, table, errors } = await open(test, `file:${file}`);
    await enter('Ada', 2);
    assert.equal((await get('/health')).status, 200);
    const { body } = await prepare('Bo');
    const [usual] = /(?<=Max file size +)\w+/.exec(readFileSync('/proc/self/limits', 'utf8'));
    const limitFiles = (size) =>
      execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${size}:`]);
    // Room for a small write, but not for a score.
    limitFiles(statSync(`${file}-wal`).size + 10_000);
    try {
      assertRefused(await send(body), 503, 'unavailable');
      assertRefused(await get('/health'), 503, 'unavailable');
      assert.equal(namesIn(await table()), '1Ada');
    } finally {
      limitFiles(usual);
    }
    assert.match(describeError(errors[0]), /SQLITE_(FULL|IOERR).*disk/);
    assert.deepEqual([(await get('/health')).status, (await send(body)).status], [200, 201]);
  });
}
