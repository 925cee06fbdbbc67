/** A released migration never changes: add another. */
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { triggerFor } from './dialects.js';
import type { Sql } from './schema.js';

/** SQLite runs a migration in no transaction, so each step must bear being run again. */
const FIRST = [
  `create table if not exists arcade_entries (
    id text primary key, board text not null, period text not null, player text not null,
    name text not null, score bigint not null, seniority bigint not null,
    hidden integer not null, replay text not null)`,
  `create unique index if not exists arcade_entries_one_each
    on arcade_entries (board, period, player) where hidden = 0`,
  `create index if not exists arcade_entries_ranking
    on arcade_entries (board, period, hidden, score, seniority, id)`,
  `create index if not exists arcade_entries_player on arcade_entries (player)`,
  `create table if not exists arcade_used_tickets (
    id text primary key, request text not null, expires_at bigint not null)`,
  `create index if not exists arcade_used_tickets_expiry on arcade_used_tickets (expires_at)`,
  `create table if not exists arcade_bans (player text primary key)`,
  `create table if not exists arcade_secrets (name text primary key, value text not null)`,
];

const COUNT_OUT = `update arcade_tallies set entries = entries - 1
  where old.hidden = 0 and board = old.board and period = old.period and score = old.score;
  delete from arcade_tallies
  where entries = 0 and board = old.board and period = old.period and score = old.score;`;
const COUNT_IN = `insert into arcade_tallies select new.board, new.period, new.score, 1
  where new.hidden = 0
  on conflict (board, period, score) do update set entries = arcade_tallies.entries + 1;`;
const TALLYING = { insert: COUNT_IN, update: COUNT_OUT + COUNT_IN, delete: COUNT_OUT };

const second = (address: string): string[] => [
  `create table if not exists arcade_tallies (
    board text not null, period text not null, score bigint not null, entries integer not null,
    primary key (board, period, score))`,
  ...Object.entries(TALLYING).flatMap(([change, body]) =>
    triggerFor(address, `arcade_tally_${change}`, `${change} on arcade_entries`, body),
  ),
  `insert into arcade_tallies select board, period, score, count(*) from arcade_entries
    where hidden = 0 group by board, period, score
    on conflict (board, period, score) do update set entries = excluded.entries`,
];

function migrationOf(steps: string[]): Migration {
  return {
    async up(database: Kysely<unknown>) {
      for (const step of steps) await sql.raw(step).execute(database);
    },
  };
}

export class NewerDatabase extends Error {}

export async function migrate(database: Sql, address: string): Promise<void> {
  const migrations = { '001': migrationOf(FIRST), '002': migrationOf(second(address)) };
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: async () => migrations },
    migrationTableName: 'arcade_migrations',
    migrationLockTableName: 'arcade_migrations_lock',
  }).migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new NewerDatabase('The database was written by a newer release. It is unchanged.');
  if (error) throw error;
}
