/**
 * How a run passes through review. A player has at most one current entry in a table, which is
 * shown or banned. Their other runs wait, are held, or have been replaced by an unchecked one.
 */
import { sql } from 'kysely';
import { randomId } from '../secrets.js';
import { isBanned, type NewEntry, type Owner } from './entries.js';
import { countFrom } from './ranking.js';
import { BANNED, HELD, HIDDEN, REPLACED, SHOWN, WAITING, type Entry, type Sql } from './schema.js';

/** A run that would rank this high is checked before it is shown. */
const CHECKED_FIRST = 100;
/** Milliseconds for which other instances leave a run to the one that has taken it. */
const LEASE = 30_000;
/** Of one player in one table. The best are kept, so that the operator's list stays short. */
const MOST_HELD = 10;
const COPY = "Its moves are a copy of another player's earlier run.";

/** A run is known by these, since the id of a player's entry passes from one run to the next. */
export type RunKey = Owner & Pick<Entry, 'seniority'>;

export interface Fingerprints {
  digests: string[];
  expiresAt: number | null;
}

const isCurrent = ({ hidden }: Entry): boolean => hidden === SHOWN || hidden === BANNED;

/** Best first. The `|| ''` makes SQLite search by the player, and not through the whole table. */
export async function runsOf(database: Sql, owner: Owner): Promise<Entry[]> {
  const { board, period, options, player } = owner;
  const { rows } = await sql<Entry>`select * from arcade_entries
    where player = ${player} and board || '' = ${board} and period = ${period} and options = ${options}
    order by score desc, seniority desc`.execute(database);
  return rows;
}

async function change(within: Sql, { id }: Entry, changes: Partial<Entry>): Promise<void> {
  await within.updateTable('arcade_entries').set(changes).where('id', '=', id).execute();
}

async function insert(within: Sql, entry: Omit<Entry, 'id'>): Promise<void> {
  await within
    .insertInto('arcade_entries')
    .values({ ...entry, id: randomId() })
    .execute();
}

async function remove(within: Sql, entries: Entry[]): Promise<void> {
  for (const { id } of entries)
    await within.deleteFrom('arcade_entries').where('id', '=', id).execute();
}

const replacedAmong = (runs: Entry[]): Entry[] => runs.filter(({ hidden }) => hidden === REPLACED);

export async function removeReplaced(within: Sql, owner: Owner): Promise<void> {
  await remove(within, replacedAmong(await runsOf(within, owner)));
}

/** Stores a run's fingerprints, and tells whether another player has sent any of them before. */
export async function addFingerprints(
  within: Sql,
  { board, player }: Pick<Entry, 'board' | 'player'>,
  { digests, expiresAt }: Fingerprints,
): Promise<boolean> {
  if (digests.length === 0) return false;
  // In one order, so that two transactions cannot each wait for the other.
  const rows = digests
    .toSorted()
    .map((digest) => ({ board, digest, player, expires_at: expiresAt }));
  const adding = within.insertInto('arcade_fingerprints').values(rows);
  const { numInsertedOrUpdatedRows: added } = await adding
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (Number(added) === digests.length) return false;
  const others = within
    .selectFrom('arcade_fingerprints')
    .select('digest')
    .where('board', '=', board)
    .where('digest', 'in', digests)
    .where('player', '!=', player);
  return (await others.executeTakeFirst()) !== undefined;
}

/** Stores a run that beats its player's entry, and gives its `hidden`. The caller checks it, unless it `isTooShort` to tell anything. */
export async function keepForReview(
  within: Sql,
  run: NewEntry,
  fingerprints: Fingerprints,
  isTooShort: boolean,
  now: number,
): Promise<number | undefined> {
  const runs = await runsOf(within, run);
  const current = runs.find(isCurrent);
  if (current && current.score >= run.score) return undefined;
  if (runs.some(({ replay }) => replay === run.replay)) return undefined;
  await remove(within, runs.filter(({ hidden }) => hidden === HELD).slice(MOST_HELD));

  if (await addFingerprints(within, run, fingerprints)) {
    await insert(within, { ...run, hidden: HELD, reason: COPY, check_after: null });
    return HELD;
  }
  if (isTooShort) {
    const passed = { ...run, reason: null, check_after: null };
    await remove(within, replacedAmong(runs));
    await (current
      ? change(within, current, passed)
      : insert(within, { ...passed, hidden: SHOWN }));
    return SHOWN;
  }
  const unchecked = { ...run, reason: null, check_after: now };
  if ((await countFrom(within, run, run.score)) < CHECKED_FIRST) {
    await insert(within, { ...unchecked, hidden: WAITING, check_after: now + LEASE });
    return WAITING;
  }
  if (current) {
    await change(within, current, unchecked);
    await insert(within, { ...current, hidden: REPLACED });
  } else await insert(within, { ...unchecked, hidden: SHOWN });
  return SHOWN;
}

/** The best run that no instance is checking, among a board's waiting or its shown entries. */
export function nextUnchecked(
  database: Sql,
  board: string,
  hidden: number,
  now: number,
): Promise<Entry | undefined> {
  return database
    .selectFrom('arcade_entries')
    .selectAll()
    .where('board', '=', board)
    .where('hidden', '=', hidden)
    .where('check_after', 'is not', null)
    .where('check_after', '<=', now)
    .orderBy('score', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Takes a run to check it, unless another instance has been first. */
export async function lease(within: Sql, { id, seniority }: Entry, now: number): Promise<boolean> {
  const { numUpdatedRows } = await within
    .updateTable('arcade_entries')
    .set({ check_after: now + LEASE })
    .where('id', '=', id)
    .where('seniority', '=', seniority)
    .where('check_after', '<=', now)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Hands a waiting run over to whichever instance is free first. */
export async function release(within: Sql, key: RunKey, now: number): Promise<void> {
  const run = (await runsOf(within, key)).find(({ seniority }) => seniority === key.seniority);
  if (run?.check_after) await change(within, run, { check_after: now });
}

/**
 * Makes a held or waiting run its player's entry, if it is still their best. The entry keeps its id
 * only if the player has not been told the run's own.
 */
export async function accept(within: Sql, run: Entry, isIdKnown: boolean): Promise<void> {
  const runs = await runsOf(within, run);
  const current = runs.find(isCurrent);
  const places = runs.map(({ id }) => id);
  if (current && places.indexOf(current.id) < places.indexOf(run.id)) {
    if (current.check_after === null) return remove(within, [run]);
    return change(within, run, { hidden: REPLACED, check_after: null });
  }
  await remove(within, [...replacedAmong(runs), ...(current ? [current] : [])]);
  await change(within, run, {
    id: current && !isIdKnown ? current.id : run.id,
    hidden: (await isBanned(within, run.player)) ? BANNED : SHOWN,
    check_after: null,
  });
}

/** If the run was its player's entry, the one that it replaced comes back under the same id. */
async function hold(within: Sql, run: Entry, runs: Entry[], reason: string): Promise<void> {
  const held = { hidden: run.hidden === HIDDEN ? HIDDEN : HELD, reason, check_after: null };
  const [earlier] = replacedAmong(runs);
  if (!isCurrent(run) || !earlier) return change(within, run, held);
  await remove(within, [earlier]);
  await change(within, run, { ...earlier, id: run.id, hidden: run.hidden });
  await insert(within, { ...run, ...held });
}

/** Stores what a check has found, unless the run has been decided or erased meanwhile. */
export async function storeVerdict(
  within: Sql,
  key: RunKey,
  reason: string | undefined,
  isIdKnown: boolean,
): Promise<void> {
  const runs = await runsOf(within, key);
  const run = runs.find(({ seniority }) => seniority === key.seniority);
  if (!run || run.check_after === null) return;
  if (reason) return hold(within, run, runs, reason);
  if (run.hidden === WAITING) return accept(within, run, isIdKnown);
  await change(within, run, { check_after: null });
  if (isCurrent(run)) await remove(within, replacedAmong(runs));
}

export async function deleteExpiredFingerprints(within: Sql, now: number): Promise<void> {
  await within.deleteFrom('arcade_fingerprints').where('expires_at', '<', now).execute();
}
