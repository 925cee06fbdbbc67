/** Copies an SQLite database into PostgreSQL. */
import { sql, type Kysely } from 'kysely';
import type { Driver } from './driver.js';
import { migrate, migrateWithin } from './migrations.js';
import { postgresDriver } from './postgres.js';
import type { Sql } from './schema.js';
import { sqliteDriver } from './sqlite.js';

/** Rows. A replay can be nearly 1 MB. */
const BATCH = 200;

type Row = Record<string, unknown>;

export interface CopyResult {
  /** The number of rows, by table. */
  counts: Map<string, number>;
  /** Something wrote to the source after the snapshot was taken. */
  hasSourceChanged: boolean;
}

async function ownTablesIn(database: Sql, driver: Driver): Promise<string[]> {
  const { rows } = await sql.raw<{ name: string }>(driver.listTables).execute(database);
  return rows
    .map(({ name }) => name)
    .filter((name) => name.startsWith('arcade_'))
    .sort();
}

async function countOf(database: Sql, table: string): Promise<number> {
  const query = sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`;
  return (await query.execute(database)).rows[0].count;
}

async function copyTable(source: Sql, target: Sql, table: string): Promise<number> {
  const anyTables = target as unknown as Kysely<Record<string, Row>>;
  // A migration may have put rows there.
  await anyTables.deleteFrom(table).execute();
  for (let last: number | undefined = 0; last !== undefined;) {
    const { rows } = await sql<Row>`select rowid as position, * from ${sql.table(table)}
      where rowid > ${last} order by rowid limit ${BATCH}`.execute(source);
    last = rows.at(BATCH - 1)?.position as number | undefined;
    for (const row of rows) delete row.position;
    if (rows.length > 0) await anyTables.insertInto(table).values(rows).execute();
  }
  const [wanted, copied] = [await countOf(source, table), await countOf(target, table)];
  if (wanted !== copied) throw new Error(`${table} has ${wanted} rows, and its copy ${copied}.`);
  await sql`analyze ${sql.table(table)}`.execute(target);
  return copied;
}

async function copyTables(source: Sql, target: Sql, driver: Driver): Promise<Map<string, number>> {
  // Also one with no entries: a server that has started on it would go on with its own secret.
  if ((await ownTablesIn(target, driver)).length > 0)
    throw new Error(
      'The target is not empty: it has tables whose names begin with arcade_. Give a database on which no leaderboard has started.',
    );
  await migrateWithin(target, driver);
  // The tallies are copied like any other table, so nothing must count the entries again.
  await sql`alter table arcade_entries disable trigger user`.execute(target);
  const counts = new Map<string, number>();
  for (const table of await ownTablesIn(target, driver))
    counts.set(table, await copyTable(source, target, table));
  await sql`alter table arcade_entries enable trigger user`.execute(target);
  return counts;
}

/** It changes whenever another connection commits. */
async function versionOf(source: Sql): Promise<number> {
  const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(source);
  return rows[0].data_version;
}

/** One transaction reads, and one creates and fills the tables, so the copy is whole or absent. */
export async function copyDatabase(from: string, to: string): Promise<CopyResult> {
  const [sqlite, postgres] = [sqliteDriver(from), postgresDriver(to)];
  try {
    await migrate(sqlite);
    return await sqlite.read(async (source) => {
      const version = await versionOf(source);
      let counts = new Map<string, number>();
      await sql`begin`.execute(source);
      try {
        await countOf(source, 'arcade_migrations'); // The first read takes the snapshot.
        await postgres.migrate(async (target) => {
          counts = await copyTables(source, target, postgres);
        });
      } finally {
        await sql`rollback`.execute(source);
      }
      return { counts, hasSourceChanged: (await versionOf(source)) !== version };
    });
  } finally {
    await Promise.all([sqlite.close(), postgres.close()]);
  }
}
