import { chmodSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Kysely, sql, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { Refusal } from '../refusal.js';
import { TIMEOUT, type Driver, type Work } from './driver.js';
import type { Sql } from './schema.js';

/** The path in an SQLite address. */
export function sqliteFileOf(address: string): string {
  const file = address.startsWith('file://')
    ? fileURLToPath(address)
    : address.replace(/^file:/, '');
  if (file && !/^[a-z][\w+.-]+:/i.test(file)) return file;
  throw new RangeError('The database must be a file: or a postgres:// address.');
}

/** The database holds the signing secret. SQLite gives its other two files the same mode. */
function makePrivate(file: string): void {
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  for (const each of [file, `${file}-wal`, `${file}-shm`]) {
    const found = statSync(each, { throwIfNoEntry: false });
    if (found && found.uid === process.getuid?.()) chmodSync(each, found.mode & 0o770);
  }
}

function connect(file: string): Sql {
  makePrivate(file);
  const database = new Sqlite(file);
  // With `full`, a commit is on disk when it returns. `secure_delete` overwrites what is erased.
  // SQLite's own wait for a lock would stop the whole process, so after this `retryWhileBusy` does it.
  database.exec(`pragma busy_timeout = ${TIMEOUT}; pragma journal_mode = wal;
    pragma synchronous = full; pragma secure_delete = on; pragma busy_timeout = 0`);

  // Our statements are few, and each one made holds native memory until a garbage collection.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    if (!statements.has(text)) statements.set(text, database.prepare(text) as SqliteStatement);
    return statements.get(text)!;
  };
  class Dialect extends SqliteDialect {
    override createDriver(): ReturnType<SqliteDialect['createDriver']> {
      // libsql never resets a prepared statement that met a lock, and nothing commits while one is
      // active. So the lock is taken first, by `exec`, and no write is made outside a transaction.
      return Object.assign(super.createDriver(), {
        beginTransaction: async () => database.exec('begin immediate'),
        commitTransaction: async () => database.exec('commit'),
        rollbackTransaction: async () => void (database.inTransaction && database.exec('rollback')),
      });
    }
  }
  return new Kysely({
    dialect: new Dialect({ database: { prepare, close: () => database.close() } }),
  });
}

/** Tries again for as long as another process holds the lock, up to the timeout. */
async function retryWhileBusy<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const deadline = performance.now() + TIMEOUT; ; await setTimeout(1 + 20 * Math.random())) {
    try {
      return await attempt();
    } catch (error) {
      const isLocked = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
      if (!isLocked || performance.now() > deadline) throw error;
    }
  }
}

/**
 * SQLite stops the whole process while it waits for the disk, so work that arrives together shares
 * one transaction. Nothing is answered before that is committed, and if one part fails, all do.
 */
function groupCommit(database: Sql): <Result>(work: Work<Result>) => Promise<Result> {
  let open: { works: Work[]; results: Promise<unknown[]> } | undefined;

  async function runAll(works: Work[], within: Sql): Promise<unknown[]> {
    const keepRefusal = (error: unknown): unknown =>
      error instanceof Refusal ? error : Promise.reject(error);
    const results = [];
    for (const work of works) results.push(await work(within).catch(keepRefusal));
    return results;
  }

  async function commitSoon(works: Work[]): Promise<unknown[]> {
    await setImmediate();
    open = undefined;
    return retryWhileBusy(() => database.transaction().execute((within) => runAll(works, within)));
  }

  return async <Result>(work: Work<Result>) => {
    const works = open?.works ?? [];
    open ??= { works, results: commitSoon(works) };
    const index = works.push(work) - 1;
    const result = (await open.results)[index];
    if (result instanceof Refusal) throw result;
    return result as Result;
  };
}

async function emptyLog(database: Sql): Promise<void> {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(database);
  if (!rows[0].busy) return;
  const message = 'another program is reading the database, so its -wal file cannot be emptied yet';
  throw Object.assign(new Error(message), { code: 'SQLITE_BUSY' });
}

export function sqliteDriver(address: string): Driver {
  const database = connect(sqliteFileOf(address));
  const commit = groupCommit(database);
  return {
    read: (work) => retryWhileBusy(() => work(database)),
    // SQLite has one writer at a time.
    write: (_lock, work) => commit(work),
    migrate: commit,
    purgeLog: () => retryWhileBusy(() => emptyLog(database)),
    isTemporary: () => false,
    close: () => database.destroy(),

    listTables: 'select name from sqlite_master',
    createTrigger: (name, change, body) => [
      `create trigger if not exists ${name} after ${change} begin ${body} end`,
    ],
    dropTrigger: (name) => `drop trigger ${name}`,
  };
}
