/** The stored results of prize draws. */
import { isoOf } from '../periods.js';
import type { Table } from './ranking.js';
import { HELD, SHOWN, WAITING, type Entry, type Sql } from './schema.js';

/** As they were at the draw. `id` is their entry's. */
export type Winner = Pick<Entry, 'id' | 'player' | 'name' | 'score'> & { contact: string | null };
export type Entrant = Winner & Pick<Entry, 'hidden' | 'check_after'>;

export interface Draw {
  id: string;
  period: string;
  /** An ISO time. */
  drawnAt: string;
  minScore: number;
  /** How many had a chance. */
  candidates: number;
  /** How many runs were held, and so had none. */
  held: number;
  /** In the order in which they were drawn. */
  winners: Winner[];
}

/** Until the transaction ends. Without it, a draw could store a player who is being erased. */
export async function lockDraws(within: Sql): Promise<void> {
  const lock = { name: 'draws' };
  await within
    .insertInto('arcade_locks')
    .values(lock)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(lock))
    .execute();
}

/** A table's ranked, waiting and held runs, best first. One statement sees one moment. */
export function entrantsIn(database: Sql, { board, period, options }: Table): Promise<Entrant[]> {
  return database
    .selectFrom('arcade_entries as entry')
    .leftJoin('arcade_contacts as given', (join) =>
      join.onRef('given.player', '=', 'entry.player').onRef('given.board', '=', 'entry.board'),
    )
    .select(['id', 'entry.player', 'name', 'score', 'contact', 'hidden', 'check_after'])
    .where('entry.board', '=', board)
    .where('period', '=', period)
    .where('options', '=', options)
    .where('hidden', 'in', [SHOWN, HELD, WAITING])
    .orderBy('score', 'desc')
    .orderBy('seniority', 'desc')
    .execute();
}

/** Call it under `lockDraws`. */
export async function saveDraw(within: Sql, board: string, draw: Draw): Promise<void> {
  const { id, period, candidates, held, minScore, drawnAt, winners } = draw;
  const { last } = await within
    .selectFrom('arcade_draws')
    .select(({ fn }) => fn.max<number | null>('serial').as('last'))
    .where('board', '=', board)
    .where('period', '=', period)
    .executeTakeFirstOrThrow();
  const row = { id, board, period, serial: (last ?? 0) + 1, candidates, held };
  await within
    .insertInto('arcade_draws')
    .values({ ...row, min_score: minScore, drawn_at: Date.parse(drawnAt) })
    .execute();
  for (const [index, { id: entry, ...winner }] of winners.entries()) {
    const values = { draw: id, place: index + 1, entry, ...winner };
    await within.insertInto('arcade_winners').values(values).execute();
  }
}

/** Newest first. */
export async function drawsIn(database: Sql, board: string, period: string): Promise<Draw[]> {
  const all = database
    .selectFrom('arcade_draws')
    .where('board', '=', board)
    .where('period', '=', period);
  const draws = await all.selectAll().orderBy('serial', 'desc').execute();
  const winners = await database
    .selectFrom('arcade_winners')
    .selectAll()
    .where('draw', 'in', all.select('id'))
    .orderBy('place')
    .execute();
  return draws.map(({ id, drawn_at, min_score, candidates, held }) => ({
    id,
    period,
    drawnAt: isoOf(drawn_at)!,
    minScore: min_score,
    candidates,
    held,
    winners: winners
      .filter(({ draw }) => draw === id)
      .map(({ entry, player, name, score, contact }) => ({
        id: entry,
        player,
        name,
        score,
        contact,
      })),
  }));
}

export async function eraseWinner(within: Sql, player: string): Promise<void> {
  await lockDraws(within);
  await within.deleteFrom('arcade_winners').where('player', '=', player).execute();
}
