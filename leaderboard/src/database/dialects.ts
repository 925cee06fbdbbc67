/** All that differs between SQLite and PostgreSQL: how each is opened, and is told of a trigger. */
import { fileURLToPath } from 'node:url';
import { PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';

/** Milliseconds, after which a database counts as down. */
const PATIENCE = 5000;

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//.test(address);
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const timeouts = { connectionTimeoutMillis: PATIENCE, query_timeout: 2 * PATIENCE };
  const pool = new pg.Pool({ connectionString, types, ...timeouts });
  // A lost connection fails its query. Unheard, it would also end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}

/** The path in an SQLite address; nothing for PostgreSQL's. */
export function sqliteFileOf(address: string): string | undefined {
  if (isPostgres(address)) return undefined;
  const file = address.startsWith('file://')
    ? fileURLToPath(address)
    : address.replace(/^file:/, '');
  if (file && !/^[a-z][\w+.-]+:/i.test(file)) return file;
  throw new RangeError('The database must be a file: or a postgres:// address.');
}

function sqlite(file: string): Dialect {
  const database = new Sqlite(file);
  // With `full`, a commit is on disk when it returns. `secure_delete` overwrites what is erased.
  database.exec(`pragma busy_timeout = ${PATIENCE}; pragma journal_mode = wal;
    pragma synchronous = full; pragma secure_delete = on`);
  // Our statements are few, and each one made holds native memory until a garbage collection.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    if (!statements.has(text)) statements.set(text, database.prepare(text) as SqliteStatement);
    return statements.get(text)!;
  }
  return new SqliteDialect({ database: { prepare, close: () => database.close() } });
}

export function dialectFor(address: string): Dialect {
  const file = sqliteFileOf(address);
  return file ? sqlite(file) : postgres(address);
}

/** The statements after which `body` runs for each row that a change, such as `insert on a`, touches. */
export function triggerFor(address: string, name: string, change: string, body: string): string[] {
  if (!isPostgres(address))
    return [`create trigger if not exists ${name} after ${change} begin ${body} end`];
  return [
    `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
    `create trigger ${name} after ${change} for each row execute function ${name}()`,
  ];
}
