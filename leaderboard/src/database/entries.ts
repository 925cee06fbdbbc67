/** Entering a run, and the tickets that were used for that. */
import { sql } from 'kysely';
import { MINUTE } from '../periods.js';
import { Refusal } from '../refusal.js';
import { randomId } from '../secrets.js';
import type { Ticket } from '../tickets.js';
import { rankOf, ROW, shownIn } from './ranking.js';
import { BANNED, HIDDEN, SHOWN, type Entry, type Sql } from './schema.js';

export type Owner = Pick<Entry, 'board' | 'period' | 'options' | 'player'>;
export type NewEntry = Owner &
  Pick<Entry, 'name' | 'score' | 'replay' | 'seniority' | 'real_seconds'>;

export interface Place {
  id: string;
  rank: number;
  score: number;
}

let lastArrival = 0;

/** Runs that arrive within one millisecond still keep their order. */
export function seniorityAt(now: number): number {
  const isSameMoment = Math.floor(lastArrival / 1000) === now;
  return -(lastArrival = isSameMoment ? lastArrival + 1 : now * 1000);
}

export async function isBanned(database: Sql, player: string): Promise<boolean> {
  const query = database.selectFrom('arcade_bans').select('player').where('player', '=', player);
  return (await query.executeTakeFirst()) !== undefined;
}

/**
 * The digest of the request that has used this ticket, if one has. Otherwise it throws if the
 * player is banned, or the operator has taken this very run off the board, whoever sent it then.
 */
export async function checkEntry(
  database: Sql,
  ticket: Ticket,
  { board, period, options, player, score, replay }: NewEntry,
): Promise<string | undefined> {
  // One statement, because each is a round trip to PostgreSQL.
  const { rows } = await sql<Record<'earlier' | 'banned' | 'removed', string | null>>`select
    (select request from arcade_used_tickets where id = ${ticket.id}) as earlier,
    (select player from arcade_bans where player = ${player}) as banned,
    (select id from arcade_entries
      where board = ${board} and period = ${period} and options = ${options}
      and hidden in (${sql.lit(HIDDEN)}, ${sql.lit(BANNED)}) and score = ${score} and replay = ${replay}
      limit 1) as removed`.execute(database);
  const [{ earlier, banned, removed }] = rows;
  if (earlier) return earlier;
  if (banned) throw new Refusal('banned', 'This player is banned.');
  if (removed) throw new Refusal('removed', 'This run has been taken off the board.');
  return undefined;
}

/** Marks a ticket as used, or gives the digest of the request that got to it first. */
export async function useTicket(
  within: Sql,
  { id, expiresAt }: Ticket,
  request: string,
): Promise<string | undefined> {
  const { numInsertedOrUpdatedRows } = await within
    .insertInto('arcade_used_tickets')
    .values({ id, request, expires_at: expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows) return undefined;
  const earlier = within.selectFrom('arcade_used_tickets').select('request').where('id', '=', id);
  return (await earlier.executeTakeFirstOrThrow()).request;
}

/** For a board with no review. Keeps a run if it is its player's best, and tells whether it is. */
export async function keepIfBest(within: Sql, run: NewEntry): Promise<boolean> {
  const { name, score, replay, seniority, real_seconds } = run;
  const { numInsertedOrUpdatedRows } = await within
    .insertInto('arcade_entries')
    .values({ ...run, id: randomId(), hidden: SHOWN })
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'period', 'options', 'player'])
        .where('hidden', '=', sql.lit(SHOWN))
        .doUpdateSet({ name, score, replay, seniority, real_seconds, reason: null })
        .where('arcade_entries.score', '<', score),
    )
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

export async function rename(within: Sql, run: NewEntry): Promise<void> {
  const own = shownIn(within, run).select('id').where('player', '=', run.player);
  await within
    .updateTable('arcade_entries')
    .set({ name: run.name })
    .where('id', '=', own)
    .execute();
}

export async function placeOfPlayer(database: Sql, owner: Owner): Promise<Place | undefined> {
  const query = shownIn(database, owner).select(ROW).where('player', '=', owner.player);
  const row = await query.executeTakeFirst();
  return row && { id: row.id, rank: await rankOf(database, owner, row), score: row.score };
}

export async function entryWith(database: Sql, id: string): Promise<Entry> {
  const query = database.selectFrom('arcade_entries').selectAll().where('id', '=', id);
  const entry = await query.executeTakeFirst();
  if (!entry) throw new Refusal('not-found', 'There is no such entry.');
  return entry;
}

/** A minute late, for a request that passed its expiry check a moment ago, or on a slow clock. */
export async function deleteExpiredTickets(database: Sql, now: number): Promise<void> {
  await database
    .deleteFrom('arcade_used_tickets')
    .where('expires_at', '<', now - MINUTE)
    .execute();
}
