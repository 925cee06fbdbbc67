/** A released migration never changes: add another. */
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import type { Sql } from './schema.js';

/** SQLite runs a migration in no transaction, so each step must bear being run again. */
const FIRST = [
  sql`create table if not exists arcade_entries (
    id text primary key, board text not null, period text not null, player text not null,
    name text not null, score bigint not null, seniority bigint not null,
    hidden integer not null, replay text not null)`,
  sql`create unique index if not exists arcade_entries_one_each
    on arcade_entries (board, period, player) where hidden = 0`,
  sql`create index if not exists arcade_entries_ranking
    on arcade_entries (board, period, hidden, score, seniority, id)`,
  sql`create index if not exists arcade_entries_player on arcade_entries (player)`,
  sql`create table if not exists arcade_used_tickets (
    id text primary key, request text not null, expires_at bigint not null)`,
  sql`create index if not exists arcade_used_tickets_expiry on arcade_used_tickets (expires_at)`,
  sql`create table if not exists arcade_bans (player text primary key)`,
  sql`create table if not exists arcade_secrets (name text primary key, value text not null)`,
];

const MIGRATIONS: Record<string, Migration> = {
  '001': {
    async up(database: Kysely<unknown>) {
      for (const step of FIRST) await step.execute(database);
    },
  },
};

export class NewerDatabase extends Error {}

export async function migrate(database: Sql): Promise<void> {
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableName: 'arcade_migrations',
    migrationLockTableName: 'arcade_migrations_lock',
  }).migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new NewerDatabase('The database was written by a newer release. It is unchanged.');
  if (error) throw error;
}
