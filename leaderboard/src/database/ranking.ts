/** Reading one period's table. A higher score ranks first, and of equals the earlier. */
import { sql, type SelectQueryBuilder } from 'kysely';
import { SHOWN, type Entry, type Sql, type Tables } from './schema.js';

export type Table = Pick<Entry, 'board' | 'period' | 'options'>;
export type Row = Pick<Entry, 'id' | 'name' | 'score' | 'seniority' | 'player'>;
export type Ranked = Row & { rank: number };
type Query = SelectQueryBuilder<Tables, 'arcade_entries', object>;
type Count = SelectQueryBuilder<Tables, 'arcade_tallies', { count: number }>;

export const ROW = ['id', 'name', 'score', 'seniority', 'player'] as const;

export const shownIn = (database: Sql, table: Table): Query => entriesIn(database, table, SHOWN);

function entriesIn(database: Sql, { board, period, options }: Table, hidden: number): Query {
  // A literal, or SQLite could not use the index that holds only shown entries.
  return database
    .selectFrom('arcade_entries')
    .where('board', '=', board)
    .where('period', '=', period)
    .where('options', '=', options)
    .where('hidden', '=', sql.lit(hidden));
}

function beyond(query: Query, side: 'above' | 'below', { score, seniority, id }: Row): Query {
  return query.where(({ eb, refTuple, tuple }) =>
    eb(
      refTuple('score', 'seniority', 'id'),
      side === 'above' ? '>' : '<',
      tuple(score, seniority, id),
    ),
  );
}

function inOrder(query: Query, order: 'asc' | 'desc', limit: number): Query {
  return query
    .orderBy('score', order)
    .orderBy('seniority', order)
    .orderBy('id', order)
    .limit(limit);
}

function rowsOf(query: Query, order: 'asc' | 'desc', limit: number): Promise<Row[]> {
  return inOrder(query, order, limit).select(ROW).execute();
}

/** Counting entries one by one slows as a board grows. */
function tally(database: Sql, table: Table, least = Number.MIN_SAFE_INTEGER): Count {
  return database
    .selectFrom('arcade_tallies')
    .where('board', '=', table.board)
    .where('period', '=', table.period)
    .where('options', '=', table.options)
    .where('score', '>=', least)
    .select(sql<number>`coalesce(sum(entries), 0)`.as('count'));
}

/** How many shown entries have at least this score, or any. */
export async function countFrom(database: Sql, table: Table, least?: number): Promise<number> {
  return (await tally(database, table, least).executeTakeFirstOrThrow()).count;
}

const ranked = (rows: Row[], first: number): Ranked[] =>
  rows.map((row, index) => ({ ...row, rank: first + index }));

/** Counts back from the last of its equals, which a new entry is. One statement sees one moment. */
export async function rankOf(database: Sql, table: Table, row: Row): Promise<number> {
  const later = shownIn(database, table)
    .where('score', '=', row.score)
    .where(sql<boolean>`(seniority, id) < (${row.seniority}, ${row.id})`)
    .select(({ fn }) => fn.countAll().as('count'));
  const rank = sql<number>`${tally(database, table, row.score)} - ${later}`.as('rank');
  return (await database.selectNoFrom(rank).executeTakeFirstOrThrow()).rank;
}

export type Details = Omit<Entry, keyof Table | 'replay'> & { contact: string | null };

/** For the operator: entries with this `hidden`, from the best or from the one after `last`. */
export function detailsOf(
  database: Sql,
  table: Table,
  hidden: number,
  limit: number,
  last?: Row,
): Promise<Details[]> {
  const all = entriesIn(database, table, hidden);
  const contact = sql<string | null>`(select contact from arcade_contacts as given
    where given.player = arcade_entries.player and given.board = arcade_entries.board)`;
  return inOrder(last ? beyond(all, 'below', last) : all, 'desc', limit)
    .select([...ROW, 'hidden', 'check_after', 'reason', 'real_seconds', contact.as('contact')])
    .execute();
}

/** One for each set of options that a period has entries under. The tallies know only shown ones. */
export function tablesIn(
  database: Sql,
  { board, period }: Table,
  among: 'arcade_tallies' | 'arcade_entries' = 'arcade_tallies',
): Promise<Table[]> {
  return database
    .selectFrom(among)
    .select(['board', 'period', 'options'])
    .distinct()
    .where('board', '=', board)
    .where('period', '=', period)
    .orderBy('options')
    .execute();
}

/**
 * The table that ranks a period, given the one with the board's present options. A period that has
 * closed keeps the options of its last entry, so that a later change does not take its winners away.
 */
export async function rankedTable(database: Sql, present: Table, isPast: boolean): Promise<Table> {
  const tables = isPast ? await tablesIn(database, present) : [];
  if (tables.length <= 1) return tables[0] ?? present;
  const last = database
    .selectFrom('arcade_entries')
    .select(['board', 'period', 'options'])
    .where('board', '=', present.board)
    .where('period', '=', present.period)
    .where('hidden', '=', sql.lit(SHOWN))
    .orderBy('seniority')
    .limit(1);
  return (await last.executeTakeFirst()) ?? present;
}

export interface RankingPage {
  total: number;
  entries: Ranked[];
}

export async function top(database: Sql, table: Table, limit: number): Promise<RankingPage> {
  const entries = ranked(await rowsOf(shownIn(database, table), 'desc', limit), 1);
  return { total: await countFrom(database, table), entries };
}

/** An entry in the middle of `limit` rows. Near an end, the other side makes up the number. */
export async function around(
  database: Sql,
  table: Table,
  id: string,
  limit: number,
): Promise<RankingPage | undefined> {
  const all = shownIn(database, table);
  const own = await all.select(ROW).where('id', '=', id).executeTakeFirst();
  if (!own) return undefined;
  const [higher, lower] = [beyond(all, 'above', own), beyond(all, 'below', own)];
  const [rank, total] = [await rankOf(database, table, own), await countFrom(database, table)];
  const others = limit - 1;
  const before = Math.max(Math.floor(others / 2), others - Math.max(total - rank, 0));
  const above = await rowsOf(higher, 'asc', before);
  const below = await rowsOf(lower, 'desc', others - above.length);
  return { total, entries: ranked([...above.toReversed(), own, ...below], rank - above.length) };
}
