/** Entering a run, and the tickets that were used for that. */
import { sql } from 'kysely';
import { MINUTE } from '../periods.js';
import { Refusal } from '../refusal.js';
import { randomId } from '../secrets.js';
import type { Ticket } from '../tickets.js';
import { rankOf, ROW, shownIn } from './ranking.js';
import { SHOWN, type Entry, type Sql } from './schema.js';

type Owner = Pick<Entry, 'board' | 'period' | 'player'>;

export interface Place {
  id: string;
  rank: number;
  score: number;
}

let lastArrival = 0;

/** Runs that arrive within one millisecond still keep their order. */
function seniorityAt(now: number): number {
  const isSameMoment = Math.floor(lastArrival / 1000) === now;
  return -(lastArrival = isSameMoment ? lastArrival + 1 : now * 1000);
}

/** The digest of the request that has used a ticket, if one has. */
export async function requestFor(database: Sql, { id }: Ticket): Promise<string | undefined> {
  const query = database.selectFrom('arcade_used_tickets').select('request').where('id', '=', id);
  return (await query.executeTakeFirst())?.request;
}

/** What stood in a run's way: a ban, or the digest of a request that got to its ticket first. */
export interface Obstacle {
  isBanned?: boolean;
  earlier?: string;
}

/** Within a transaction, uses the ticket and keeps the run if it is its player's best; or changes nothing. */
export async function enter(
  within: Sql,
  ticket: Ticket,
  request: string,
  run: Owner & Pick<Entry, 'name' | 'score' | 'replay'>,
  now: number,
): Promise<Obstacle> {
  const { name, score, replay, player } = run;
  const best = { name, score, replay, seniority: seniorityAt(now) };
  // A write comes first, or SQLite would not wait its turn for the lock.
  const { numInsertedOrUpdatedRows } = await within
    .insertInto('arcade_used_tickets')
    .values({ id: ticket.id, request, expires_at: ticket.expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return { earlier: await requestFor(within, ticket) };

  const ban = within.selectFrom('arcade_bans').select('player').where('player', '=', player);
  if (await ban.executeTakeFirst()) {
    await within.deleteFrom('arcade_used_tickets').where('id', '=', ticket.id).execute();
    return { isBanned: true };
  }
  await within
    .insertInto('arcade_entries')
    .values({ ...run, ...best, id: randomId(), hidden: SHOWN })
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'period', 'player'])
        .where('hidden', '=', sql.lit(SHOWN))
        .doUpdateSet(best)
        .where('arcade_entries.score', '<', score),
    )
    .execute();
  return {};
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
export async function sweepTickets(database: Sql, now: number): Promise<void> {
  await database
    .deleteFrom('arcade_used_tickets')
    .where('expires_at', '<', now - MINUTE)
    .execute();
}
