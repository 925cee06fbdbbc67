/** Reading one period's table. A higher score ranks first, and of equals the earlier. */
import { sql, type SelectQueryBuilder } from 'kysely';
import { SHOWN, type Entry, type Sql, type Tables } from './schema.js';

export type Table = Pick<Entry, 'board' | 'period' | 'options'>;
export type Row = Pick<Entry, 'id' | 'name' | 'score' | 'seniority' | 'player'>;
export type Ranked = Row & { rank: number };
type Query = SelectQueryBuilder<Tables, 'arcade_entries', object>;
type Count = SelectQueryBuilder<Tables, 'arcade_tallies', { count: number }>;

export const ROW = ['id', 'name', 'score', 'seniority', 'player'] as const;

export function shownIn(database: Sql, { board, period, options }: Table): Query {
  // A literal, or SQLite could not use the index that holds only shown entries.
  return database
    .selectFrom('arcade_entries')
    .where('board', '=', board)
    .where('period', '=', period)
    .where('options', '=', options)
    .where('hidden', '=', sql.lit(SHOWN));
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

function rowsOf(query: Query, order: 'asc' | 'desc', limit: number): Promise<Row[]> {
  return query
    .select(ROW)
    .orderBy('score', order)
    .orderBy('seniority', order)
    .orderBy('id', order)
    .limit(limit)
    .execute();
}

/** How many shown entries have at least this score. Counting them one by one slows as a board grows. */
function tally(database: Sql, table: Table, least = Number.MIN_SAFE_INTEGER): Count {
  return database
    .selectFrom('arcade_tallies')
    .where('board', '=', table.board)
    .where('period', '=', table.period)
    .where('options', '=', table.options)
    .where('score', '>=', least)
    .select(sql<number>`coalesce(sum(entries), 0)`.as('count'));
}

async function totalOf(database: Sql, table: Table): Promise<number> {
  return (await tally(database, table).executeTakeFirstOrThrow()).count;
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

/** From the top, or from the entry after `last`. */
export async function pageOf(
  database: Sql,
  table: Table,
  limit: number,
  last?: Ranked,
): Promise<Ranked[]> {
  const all = shownIn(database, table);
  const rows = await rowsOf(last ? beyond(all, 'below', last) : all, 'desc', limit);
  return ranked(rows, 1 + (last?.rank ?? 0));
}

/** One for each set of options that a period has shown entries under. */
export function tablesIn(database: Sql, { board, period }: Table): Promise<Table[]> {
  return database
    .selectFrom('arcade_tallies')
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
  const entries = await pageOf(database, table, limit);
  return { total: await totalOf(database, table), entries };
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
  const [rank, total] = [await rankOf(database, table, own), await totalOf(database, table)];
  const others = limit - 1;
  const before = Math.max(Math.floor(others / 2), others - Math.max(total - rank, 0));
  const above = await rowsOf(higher, 'asc', before);
  const below = await rowsOf(lower, 'desc', others - above.length);
  return { total, entries: ranked([...above.toReversed(), own, ...below], rank - above.length) };
}
