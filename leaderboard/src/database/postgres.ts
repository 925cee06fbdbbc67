import { Kysely, PostgresDialect, sql, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { TIMEOUT, type Driver, type Work } from './driver.js';
import type { Sql } from './schema.js';

const QUERY_TIMEOUT = 2 * TIMEOUT;
/** Building an index takes long on a large table. */
const MIGRATION_TIMEOUT = 30 * 60_000;
const CONNECTIONS = 10;
/** A deadlock, or a connection to what is now a standby. Nothing was written, so it is tried again. */
const RETRIED_CODES = ['40P01', '25006'];
/** The classes of error for a connection, a rollback, resources, a lock, and a start or stop. */
const TEMPORARY_CODES = /^(08|40|53|55|57)/;

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//.test(address);
}

/**
 * After a failover a connection may be silent, or lead to a standby, and `pg` would use it for
 * ever. So one that has failed in any way is closed, which also rolls its transaction back.
 */
function closedOnFailure(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
    failure
      ? Promise.reject(failure)
      : client.query(text, values).catch((error: Error) => Promise.reject((failure = error)));
  return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
}

function connect(connectionString: string, queryTimeout: number): Sql {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const timeouts = { connectionTimeoutMillis: TIMEOUT, query_timeout: queryTimeout };
  const pool = new pg.Pool({
    connectionString,
    types,
    max: CONNECTIONS,
    keepAlive: true,
    ...timeouts,
  });
  // A lost connection fails its query. Unheard, it would also end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const dialect = new PostgresDialect({
    pool: { connect: async () => closedOnFailure(await pool.connect()), end: () => pool.end() },
  });
  return new Kysely({ dialect });
}

/**
 * The lock ends with the transaction, so it is safe behind PgBouncer. The server ends a transaction
 * whose client has gone silent, or that would hold the lock for good.
 */
async function transact<Result>(database: Sql, lock: string, work: Work<Result>): Promise<Result> {
  const transaction = database.transaction().setIsolationLevel('read committed');
  for (let attempts = 1; ; attempts++) {
    try {
      return await transaction.execute(async (within) => {
        await sql`select set_config('idle_in_transaction_session_timeout', ${String(QUERY_TIMEOUT)}, true),
          pg_advisory_xact_lock(hashtext('arcade ' || current_schema()), hashtext(${lock}))`.execute(
          within,
        );
        return work(within);
      });
    } catch (error) {
      const { code = '' } = error as pg.DatabaseError;
      if (!RETRIED_CODES.includes(code) || attempts > CONNECTIONS) throw error;
    }
  }
}

/** PgBouncer reports a missing database or a wrong password as a fault of the connection. */
function isTemporary(error: unknown): boolean {
  if (!(error instanceof pg.DatabaseError)) return true;
  const isWrongAddress = /no such|does not exist|authentication failed/.test(error.message);
  return TEMPORARY_CODES.test(error.code ?? '') && !isWrongAddress;
}

export function postgresDriver(address: string): Driver {
  const database = connect(address, QUERY_TIMEOUT);
  return {
    read: (work) => work(database),
    write: (lock, work) => transact(database, lock, work),
    migrate(work) {
      const slow = connect(address, MIGRATION_TIMEOUT);
      return transact(slow, 'migration', work).finally(() => slow.destroy());
    },
    // PostgreSQL's own vacuum and checkpoints do this.
    purgeLog: async () => {},
    isTemporary,
    close: () => database.destroy(),

    listTables: 'select tablename as name from pg_tables where schemaname = current_schema()',
    createTrigger: (name, change, body) => [
      `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
      `create trigger ${name} after ${change} for each row execute function ${name}()`,
    ],
    dropTrigger: (name) => `drop function ${name}() cascade`,
  };
}
