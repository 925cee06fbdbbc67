/** What the operator can do, by a route or on the command line. */
import { eraseContacts } from './database/contacts.js';
import type { Database } from './database/database.js';
import { entryWith, isBanned, placeOfPlayer } from './database/entries.js';
import { accept, removeReplaced } from './database/reviews.js';
import { BANNED, HELD, HIDDEN, SHOWN, WAITING, type Sql } from './database/schema.js';
import { Refusal } from './refusal.js';

/** `id` is the entry by which the player was named, if they were. */
interface Target {
  player: string;
  id: string;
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
  async approve(sql, { id }) {
    const entry = await entryWith(sql, id);
    if (entry.hidden === SHOWN) return 0;
    if (await isBanned(sql, entry.player)) throw new Refusal('conflict', 'Its player is banned.');
    if (entry.hidden !== HELD && entry.hidden !== WAITING)
      throw new Refusal('conflict', 'This run is not waiting for review. It is hidden.');
    await accept(sql, entry, true);
    return 1;
  },
  async hide(sql, { id }) {
    const entry = await entryWith(sql, id);
    if (entry.hidden === HIDDEN) return 0;
    // Also one that a ban has taken off the board, which must stay off after an unban.
    if (entry.hidden === SHOWN || entry.hidden === BANNED) await removeReplaced(sql, entry);
    return mark(sql, 'id', id, [entry.hidden, HIDDEN]);
  },
  async show(sql, { id }) {
    const entry = await entryWith(sql, id);
    if (entry.hidden === SHOWN) return 0;
    if (entry.hidden === HELD || entry.hidden === WAITING)
      throw new Refusal('conflict', 'This run is waiting for review. Approve it instead.');
    if ((await isBanned(sql, entry.player)) || (await placeOfPlayer(sql, entry)))
      throw new Refusal('conflict', 'Its player is banned, or has another entry there by now.');
    return mark(sql, 'id', id, [HIDDEN, SHOWN]);
  },
  async ban(sql, { player }) {
    const adding = sql.insertInto('arcade_bans').values({ player });
    await adding.onConflict((conflict) => conflict.doNothing()).execute();
    return mark(sql, 'player', player, [SHOWN, BANNED]);
  },
  async unban(sql, { player }) {
    await sql.deleteFrom('arcade_bans').where('player', '=', player).execute();
    return mark(sql, 'player', player, [BANNED, SHOWN]);
  },
  async erase(sql, { player }) {
    await sql.deleteFrom('arcade_fingerprints').where('player', '=', player).execute();
    await eraseContacts(sql, player);
    const erasing = sql.deleteFrom('arcade_entries').where('player', '=', player);
    return Number((await erasing.executeTakeFirstOrThrow()).numDeletedRows);
  },
} satisfies Record<string, (sql: Sql, target: Target) => Promise<number>>;

export type Action = keyof typeof ACTIONS;

export function isAction(name: string): name is Action {
  return Object.hasOwn(ACTIONS, name);
}

/** A player is named as in the export, or by the id of one of their entries. */
async function playerFor(sql: Sql, target: string): Promise<string> {
  if (!/^(key|user):/.test(target)) return (await entryWith(sql, target)).player;
  const entries = sql.selectFrom('arcade_entries').select('id').where('player', '=', target);
  if ((await entries.limit(1).executeTakeFirst()) || (await isBanned(sql, target))) return target;
  throw new Refusal('not-found', 'There is no such player.');
}

/** `warn` hears if an erased name is still in the database's log, which the server empties later. */
export async function moderate(
  database: Database,
  action: Action,
  target: string,
  warn: (error: Error) => void,
): Promise<number> {
  const player = await database.read((sql) => playerFor(sql, target));
  const changed = await database.write(player, (sql) =>
    ACTIONS[action](sql, { player, id: target }),
  );
  if (action === 'erase') await database.purgeLog().catch(warn);
  return changed;
}
