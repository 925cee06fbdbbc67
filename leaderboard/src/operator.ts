/** What the operator can do, by a route or on the command line. */
import { stringify } from 'csv-stringify/sync';
import type { Database } from './database/database.js';
import { entryWith, placeOfPlayer } from './database/entries.js';
import { pageOf, type Ranked, type Table } from './database/ranking.js';
import { BANNED, HIDDEN, SHOWN, type Sql } from './database/schema.js';
import { Refusal } from './refusal.js';

const CSV_COLUMNS = ['rank', 'name', 'score', 'id', 'player', 'time'];
const CSV_PAGE = 1000;

/** A player is named as in the export, or by the id of one of their entries. */
async function playerFor(sql: Sql, target: string): Promise<string> {
  return /^(key|user):/.test(target) ? target : (await entryWith(sql, target)).player;
}

async function mark(
  sql: Sql,
  column: 'id' | 'player',
  value: string,
  [from, to]: [number, number],
): Promise<number> {
  const { numUpdatedRows } = await sql
    .updateTable('arcade_entries')
    .set({ hidden: to })
    .where(column, '=', value)
    .where('hidden', '=', from)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

/** Each gives the number of entries that it changed. */
const ACTIONS = {
  async hide(sql, id) {
    await entryWith(sql, id);
    return mark(sql, 'id', id, [SHOWN, HIDDEN]);
  },
  async show(sql, id) {
    const entry = await entryWith(sql, id);
    if (entry.hidden === SHOWN) return 0;
    const ban = sql.selectFrom('arcade_bans').selectAll().where('player', '=', entry.player);
    if ((await ban.executeTakeFirst()) || (await placeOfPlayer(sql, entry)))
      throw new Refusal('conflict', 'Its player is banned, or has another entry there by now.');
    return mark(sql, 'id', id, [HIDDEN, SHOWN]);
  },
  async ban(sql, target) {
    const player = await playerFor(sql, target);
    const adding = sql.insertInto('arcade_bans').values({ player });
    await adding.onConflict((conflict) => conflict.doNothing()).execute();
    return mark(sql, 'player', player, [SHOWN, BANNED]);
  },
  async unban(sql, target) {
    const player = await playerFor(sql, target);
    const changed = await mark(sql, 'player', player, [BANNED, SHOWN]);
    await sql.deleteFrom('arcade_bans').where('player', '=', player).execute();
    return changed;
  },
  async erase(sql, target) {
    const player = await playerFor(sql, target);
    const erasing = sql.deleteFrom('arcade_entries').where('player', '=', player);
    return Number((await erasing.executeTakeFirstOrThrow()).numDeletedRows);
  },
} satisfies Record<string, (sql: Sql, target: string) => Promise<number>>;

export type Action = keyof typeof ACTIONS;

export function isAction(name: string): name is Action {
  return Object.hasOwn(ACTIONS, name);
}

/** Each of an action's steps may be repeated, so one that was cut short is simply run again. */
export function act(database: Database, action: Action, target: string): Promise<number> {
  return database.use((sql) => ACTIONS[action](sql, target));
}

/** A period's table, a page at a time. A name that a spreadsheet would run begins with `'`. */
export async function* csvOf(database: Database, table: Table): AsyncGenerator<string> {
  let last: Ranked | undefined;
  do {
    const page = await database.use((sql) => pageOf(sql, table, CSV_PAGE, last));
    const rows = page.map((row) => ({
      ...row,
      time: new Date(-row.seniority / 1000).toISOString(),
    }));
    yield stringify(rows, {
      columns: CSV_COLUMNS,
      header: !last,
      bom: !last,
      record_delimiter: 'windows',
      escape_formulas: true,
      // A spreadsheet that parts cells at `;` would otherwise find a formula inside a name.
      quoted_match: /;/,
    });
    last = page[CSV_PAGE - 1];
  } while (last);
}
