/** A released migration never changes: add another. */
import type { ReplayClaims } from 'arcade-elements/headless';
import { sql } from 'kysely';
import type { Board } from '../board.js';
import { isReplayError } from '../games.js';
import { fingerprintsOf } from '../review/copies.js';
import type { Driver } from './driver.js';
import { addFingerprints } from './reviews.js';
import { UNKNOWN_OPTIONS, type Entry, type Sql } from './schema.js';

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

/** Keeps the tallies in step with the shown entries that agree in these columns. */
function tallyTriggers(driver: Driver, columns: string[]): string[] {
  const isOld = columns.map((column) => `${column} = old.${column}`).join(' and ');
  const countOut = `update arcade_tallies set entries = entries - 1 where old.hidden = 0 and ${isOld};
    delete from arcade_tallies where entries = 0 and ${isOld};`;
  const countIn = `insert into arcade_tallies select ${columns.map((column) => `new.${column}`)}, 1
    where new.hidden = 0
    on conflict (${columns}) do update set entries = arcade_tallies.entries + 1;`;
  return Object.entries({ insert: countIn, update: countOut + countIn, delete: countOut }).flatMap(
    ([change, body]) =>
      driver.createTrigger(`arcade_tally_${change}`, `${change} on arcade_entries`, body),
  );
}

const second = (driver: Driver): string[] => [
  `create table if not exists arcade_tallies (
    board text not null, period text not null, score bigint not null, entries integer not null,
    primary key (board, period, score))`,
  ...tallyTriggers(driver, ['board', 'period', 'score']),
  `insert into arcade_tallies select board, period, score, count(*) from arcade_entries
    where hidden = 0 group by board, period, score
    on conflict (board, period, score) do update set entries = excluded.entries`,
];

/** Entries are ranked apart by their options, which `fillInOptions` then reads from the replays. */
const third = (driver: Driver): string[] => [
  ...['insert', 'update', 'delete'].map((change) => driver.dropTrigger(`arcade_tally_${change}`)),
  `drop table arcade_tallies`,
  `drop index arcade_entries_one_each`,
  `drop index arcade_entries_ranking`,
  `alter table arcade_entries add column options text not null default ''`,
  `create unique index arcade_entries_one_each
    on arcade_entries (board, period, options, player) where hidden = 0`,
  `create index arcade_entries_ranking
    on arcade_entries (board, period, options, hidden, score, seniority, id)`,
  `create index arcade_entries_unknown_options on arcade_entries (board, id) where options = ''`,
  `create table arcade_tallies (
    board text not null, period text not null, options text not null, score bigint not null,
    entries integer not null, primary key (board, period, options, score))`,
  ...tallyTriggers(driver, ['board', 'period', 'options', 'score']),
  `insert into arcade_tallies select board, period, options, score, count(*) from arcade_entries
    where hidden = 0 group by board, period, options, score`,
  `create table arcade_health (padding text not null)`,
];

/** For contests: the review of runs, and contacts. */
const FOURTH = [
  `alter table arcade_entries add column check_after bigint`,
  `alter table arcade_entries add column reason text`,
  `alter table arcade_entries add column real_seconds bigint`,
  `create index arcade_entries_unchecked
    on arcade_entries (board, hidden, score) where check_after is not null`,
  `create table arcade_fingerprints (
    board text not null, digest text not null, player text not null, expires_at bigint,
    primary key (board, digest))`,
  `create index arcade_fingerprints_player on arcade_fingerprints (player)`,
  `create index arcade_fingerprints_expiry on arcade_fingerprints (expires_at)`,
  `create table arcade_contacts (
    player text not null, board text not null, contact text not null, consent text not null,
    given_at bigint not null, primary key (player, board))`,
];

/** For prize draws. */
const FIFTH = [
  `create table arcade_draws (
    id text primary key, board text not null, period text not null, serial integer not null,
    drawn_at bigint not null, min_score bigint not null, candidates integer not null,
    held integer not null, unique (board, period, serial))`,
  `create table arcade_winners (
    draw text not null, place integer not null, entry text not null, player text not null,
    name text not null, score bigint not null, contact text, primary key (draw, place))`,
  `create index arcade_winners_entry on arcade_winners (entry)`,
  `create table arcade_locks (name text primary key)`,
];

const MIGRATIONS = {
  '001': () => FIRST,
  '002': second,
  '003': third,
  '004': () => FOURTH,
  '005': () => FIFTH,
};
const LOG = `create table if not exists arcade_migrations (
  name varchar(255) not null primary key, "timestamp" varchar(255) not null)`;

export class NewerDatabase extends Error {}

async function pendingIn(database: Sql, driver: Driver): Promise<(keyof typeof MIGRATIONS)[]> {
  const { rows: tables } = await sql.raw<{ name: string }>(driver.listTables).execute(database);
  const done = tables.some(({ name }) => name === 'arcade_migrations')
    ? await database.selectFrom('arcade_migrations').select('name').execute()
    : [];
  if (done.some(({ name }) => !Object.hasOwn(MIGRATIONS, name)))
    throw new NewerDatabase('The database was written by a newer release. It is unchanged.');
  const names = Object.keys(MIGRATIONS) as (keyof typeof MIGRATIONS)[];
  return names.filter((name) => !done.some((each) => each.name === name));
}

/**
 * All in one transaction. Kysely's own migrator takes a lock that outlives its transaction behind
 * PgBouncer, and mistakes another schema's tables for its own.
 */
export async function migrate(driver: Driver): Promise<void> {
  if ((await driver.read((database) => pendingIn(database, driver))).length === 0) return;
  await driver.migrate((within) => migrateWithin(within, driver));
}

/** It asks again what is pending, since another instance may have been first. */
export async function migrateWithin(within: Sql, driver: Driver): Promise<void> {
  for (const name of await pendingIn(within, driver)) {
    for (const step of [LOG, ...MIGRATIONS[name](driver)]) await sql.raw(step).execute(within);
    const timestamp = new Date().toISOString();
    await within.insertInto('arcade_migrations').values({ name, timestamp }).execute();
  }
}

const BATCH = 500;

function claimsOf(replay: string, board: Board): ReplayClaims | undefined {
  try {
    return board.game.inspect(replay, { maxTicks: Infinity });
  } catch (error) {
    if (isReplayError(error)) return undefined; // The board had another game then.
    throw error;
  }
}

/** Reads the options and fingerprints of entries from before the third migration, with the board's game. */
export async function fillInOptions(driver: Driver, board: Board): Promise<void> {
  const batchAfter = (database: Sql, id: string): Promise<Entry[]> =>
    database
      .selectFrom('arcade_entries')
      .selectAll()
      .where('options', '=', sql.lit(UNKNOWN_OPTIONS))
      .where('board', '=', board.name)
      .where('id', '>', id)
      .orderBy('id')
      .limit(BATCH)
      .execute();

  for (let last: string | undefined = ''; last !== undefined;) {
    const after: string = last;
    const batch = await driver.read((database) => batchAfter(database, after));
    last = batch.at(BATCH - 1)?.id;
    const known = batch.flatMap((entry) => {
      const claims = claimsOf(entry.replay, board);
      return claims ? [{ entry, claims }] : [];
    });
    if (known.length === 0) continue;
    await driver.write('migration', async (within) => {
      for (const { entry, claims } of known) {
        const options = board.hashOf(claims);
        await within
          .updateTable('arcade_entries')
          .set({ options })
          .where('id', '=', entry.id)
          .execute();
        const expiresAt = board.kind === 'all' ? null : board.expiryOf(-entry.seniority / 1000);
        if (expiresAt === null || expiresAt > Date.now())
          await addFingerprints(within, entry, { digests: fingerprintsOf(claims), expiresAt });
      }
    });
  }
}
