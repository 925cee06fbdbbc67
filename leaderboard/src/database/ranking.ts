/** Reading one period's table. A higher score ranks first, and of equals the earlier. */
import { sql, type SelectQueryBuilder } from 'kysely';
import { SHOWN, type Entry, type Sql, type Tables } from './schema.js';

export type Table = Pick<Entry, 'board' | 'period'>;
export type Row = Pick<Entry, 'id' | 'name' | 'score' | 'seniority' | 'player'>;
export type Ranked = Row & { rank: number };
type Query = SelectQueryBuilder<Tables, 'arcade_entries', object>;

export const ROW = ['id', 'name', 'score', 'seniority', 'player'] as const;

export function shownIn(database: Sql, { board, period }: Table): Query {
  // A literal, or SQLite could not use the index that holds only shown entries.
  return database
    .selectFrom('arcade_entries')
    .where('board', '=', board)
    .where('period', '=', period)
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

async function count(query: Query): Promise<number> {
  const counting = query.select(({ fn }) => fn.countAll<number>().as('count'));
  return (await counting.executeTakeFirstOrThrow()).count;
}

/** In two parts, because comparing one column is twice as quick as comparing three. */
async function countBeyond(query: Query, side: 'above' | 'below', row: Row): Promise<number> {
  const clear = await count(query.where('score', side === 'above' ? '>' : '<', row.score));
  return clear + (await count(beyond(query.where('score', '=', row.score), side, row)));
}

const ranked = (rows: Row[], first: number): Ranked[] =>
  rows.map((row, index) => ({ ...row, rank: first + index }));

export async function rankOf(database: Sql, table: Table, row: Row): Promise<number> {
  return 1 + (await countBeyond(shownIn(database, table), 'above', row));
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

export interface Standings {
  total: number;
  entries: Ranked[];
}

export async function top(database: Sql, table: Table, limit: number): Promise<Standings> {
  const entries = await pageOf(database, table, limit);
  return { total: await count(shownIn(database, table)), entries };
}

/** An entry in the middle of `limit` rows. Near an end, the other side makes up the number. */
export async function around(
  database: Sql,
  table: Table,
  id: string,
  limit: number,
): Promise<Standings | undefined> {
  const all = shownIn(database, table);
  const own = await all.select(ROW).where('id', '=', id).executeTakeFirst();
  if (!own) return undefined;
  const [higher, lower] = [beyond(all, 'above', own), beyond(all, 'below', own)];
  const [ahead, behind] = await Promise.all([
    countBeyond(all, 'above', own),
    countBeyond(all, 'below', own),
  ]);
  const others = limit - 1;
  const above = await rowsOf(higher, 'asc', Math.max(Math.floor(others / 2), others - behind));
  const below = await rowsOf(lower, 'desc', others - above.length);
  const rows = [...above.toReversed(), own, ...below];
  return { total: ahead + 1 + behind, entries: ranked(rows, ahead + 1 - above.length) };
}
