/** What the admin page lists. */
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { PAGE_SIZE, type AdminEntries, type AdminEntry, type List } from '../admin-answers.js';
import { tidyAddress } from '../contact.js';
import { countFrom, type Table } from './ranking.js';
import { BANNED, HELD, HIDDEN, REPLACED, SHOWN, WAITING, type Sql, type Tables } from './schema.js';

type Query = SelectQueryBuilder<Tables, 'arcade_entries', object>;

const STATUSES: Record<number, AdminEntry['status']> = {
  [SHOWN]: 'shown',
  [HIDDEN]: 'hidden',
  [BANNED]: 'banned',
  [HELD]: 'held',
  [WAITING]: 'waiting',
};

/**
 * Each period and set of options that a board has entries under, newest first. It steps through the
 * ranking index from one to the next, since grouping would read every entry of the board.
 */
export async function tablesOf(
  database: Sql,
  board: string,
): Promise<(Omit<Table, 'board'> & { held: number })[]> {
  const last = sql`order by period desc, options desc limit 1`;
  const { rows } = await sql<Omit<Table, 'board'> & { held: number }>`
    with recursive found (period, options) as (
      select period, options from arcade_entries
        where id = (select id from arcade_entries where board = ${board} ${last})
      union all
      select earlier.period, earlier.options from found join arcade_entries as earlier
        on earlier.id = coalesce(
          (select id from arcade_entries
            where board = ${board} and period = found.period and options < found.options ${last}),
          (select id from arcade_entries where board = ${board} and period < found.period ${last})))
    select period, options, (select count(*) from arcade_entries
      where board = ${board} and period = found.period and options = found.options
      and hidden = ${sql.lit(HELD)}) as held
    from found order by period desc`.execute(database);
  return rows;
}

async function entriesOf(query: Query, offset = 0): Promise<AdminEntry[]> {
  const contact = sql<string | null>`(select contact from arcade_contacts as given
    where given.player = arcade_entries.player and given.board = arcade_entries.board)`;
  const ban = sql<string | null>`(select player from arcade_bans as ban
    where ban.player = arcade_entries.player)`;
  const rows = await query
    .select(['id', 'board', 'period', 'player', 'name', 'score', 'seniority', 'hidden', 'reason'])
    .select(['check_after', 'real_seconds', contact.as('contact'), ban.as('ban')])
    .orderBy('score', 'desc')
    .orderBy('seniority', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE)
    .offset(offset)
    .execute();
  return rows.map(({ seniority, hidden, check_after, real_seconds, ban, ...row }) => ({
    ...row,
    time: new Date(-seniority / 1000).toISOString(),
    status: STATUSES[hidden],
    rank: null,
    realSeconds: real_seconds,
    isChecked: check_after === null,
    isPlayerBanned: ban !== null,
  }));
}

/** `ranked` is the table that ranks the period. */
async function listsOf(database: Sql, ranked: Table): Promise<Record<List, Query>> {
  const { board, period, options } = ranked;
  const others = (await tablesOf(database, board))
    .filter((table) => table.period === period && table.options !== options)
    .map((table) => table.options);
  const among = (all: string[], hidden: number): Query =>
    database
      .selectFrom('arcade_entries')
      .where('board', '=', board)
      .where('period', '=', period)
      .where(all.length > 0 ? sql<SqlBool>`options in (${sql.join(all)})` : sql<SqlBool>`1 = 0`)
      .where('hidden', '=', sql.lit(hidden));
  const all = [options, ...others];
  return {
    held: among(all, HELD),
    waiting: among(all, WAITING),
    ranked: among([options], SHOWN),
    hidden: among(all, HIDDEN),
    banned: among(all, BANNED),
    'other-options': among(others, SHOWN),
  };
}

/** One page of a list, best first, and the length of every list. */
export async function pageOfList(
  database: Sql,
  ranked: Table,
  list: List,
  offset: number,
): Promise<AdminEntries> {
  const lists = await listsOf(database, ranked);
  const counts = { ranked: await countFrom(database, ranked) } as AdminEntries['counts'];
  for (const [name, query] of Object.entries(lists) as [List, Query][]) {
    const counting = query.select(sql<number>`count(*)`.as('count'));
    counts[name] ??= (await counting.executeTakeFirstOrThrow()).count;
  }
  const entries = await entriesOf(lists[list], offset);
  if (list === 'ranked') entries.forEach((entry, index) => (entry.rank = offset + index + 1));
  return { counts, entries };
}

/** Those with this id, player or contact on any board, or else those of a period whose name holds it. */
export async function findEntries(
  database: Sql,
  { board, period }: Omit<Table, 'options'>,
  text: string,
): Promise<AdminEntry[]> {
  const all = database.selectFrom('arcade_entries').where('hidden', '!=', REPLACED);
  const address = tidyAddress(text);
  const withContact = sql<SqlBool>`player in
    (select player from arcade_contacts where lower(contact) = lower(${address}))`;
  const pattern = `%${text.replace(/[!%_]/g, '!$&')}%`;
  for (const query of [
    all.where((row) => row.or([row('id', '=', text), row('player', '=', text)])),
    ...(address ? [all.where(withContact)] : []),
    all
      .where('board', '=', board)
      .where('period', '=', period)
      .where(sql<SqlBool>`lower(name) like lower(${pattern}) escape '!'`),
  ]) {
    const found = await entriesOf(query);
    if (found.length > 0) return found;
  }
  return [];
}

/** A player whose entries have been erased has no name. */
export async function bannedPlayers(
  database: Sql,
): Promise<{ player: string; name: string | null }[]> {
  const name = sql<string | null>`(select name from arcade_entries as entry
    where entry.player = arcade_bans.player order by seniority limit 1)`;
  const query = database.selectFrom('arcade_bans').select(['player', name.as('name')]);
  return query.orderBy('player').execute();
}
