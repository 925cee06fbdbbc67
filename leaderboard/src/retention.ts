/** `keepReplaysDays`: drops the replays of old periods, and keeps their scores. */
import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Board } from './board.js';
import type { Database } from './database/database.js';
import { top, type Table } from './database/ranking.js';
import { BANNED, HIDDEN, SHOWN, UNKNOWN_OPTIONS, type Entry, type Sql } from './database/schema.js';
import { DAY, hasClosed, MINUTE } from './periods.js';
import { Refusal } from './refusal.js';

const DROPPED = '';
const ALWAYS_KEPT = 100;
/** Small, because SQLite stops the whole process while it works. */
const BATCH = 200;

type Position = Pick<Entry, 'score' | 'seniority' | 'id'>;

export function replayOf({ replay }: Entry): string {
  if (replay !== DROPPED) return replay;
  throw new Refusal('replay-dropped', 'This replay was deleted for its age. Its score stands.');
}

function tablesOf(database: Sql, board: Board): Promise<Table[]> {
  return database
    .selectFrom('arcade_tallies')
    .select(['board', 'period', 'options'])
    .distinct()
    .where('board', '=', board.name)
    .where('options', '!=', UNKNOWN_OPTIONS)
    .execute();
}

const isBelow = ({ score, seniority, id }: Position): RawBuilder<SqlBool> =>
  sql`(score, seniority, id) < (${score}, ${seniority}, ${id})`;

function batchBelow(
  database: Sql,
  { board, period, options }: Table,
  hidden: number,
  last: Position,
): Promise<(Position & { isDropped: SqlBool })[]> {
  return database
    .selectFrom('arcade_entries')
    .select(({ eb }) => ['score', 'seniority', 'id', eb('replay', '=', DROPPED).as('isDropped')])
    .where('board', '=', board)
    .where('period', '=', period)
    .where('options', '=', options)
    .where('hidden', '=', sql.lit(hidden))
    .where(isBelow(last))
    .orderBy('score', 'desc')
    .orderBy('seniority', 'desc')
    .orderBy('id', 'desc')
    .limit(BATCH)
    .execute();
}

async function drop(within: Sql, entries: Position[], hidden: number): Promise<void> {
  const winners = within.selectFrom('arcade_winners').select('entry');
  for (const { id } of entries) {
    await within
      .updateTable('arcade_entries')
      .set({ replay: DROPPED })
      .where('id', '=', id)
      .where('hidden', '=', hidden)
      .where('check_after', 'is', null)
      .where(({ not, exists }) => not(exists(winners.where('entry', '=', id))))
      .execute();
  }
}

/** Goes through a board at the start, and again whenever another of its periods has become old. */
export class Retention {
  readonly #database: Database;
  readonly #keepFor: number;
  readonly #timer: NodeJS.Timeout;
  /** For each board, the latest period that was old when it was last gone through. */
  readonly #done = new Map<Board, string>();
  #working: Promise<void> | undefined;
  #isClosed = false;

  constructor(database: Database, boards: Board[], days: number, onError: (error: Error) => void) {
    this.#database = database;
    this.#keepFor = days * DAY;
    const work = (): void => {
      this.#working ??= this.#dropAll(boards)
        .catch(onError)
        .finally(() => (this.#working = undefined));
    };
    this.#timer = setInterval(work, MINUTE).unref();
    work();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#timer);
    await this.#working;
  }

  async #dropAll(boards: Board[]): Promise<void> {
    for (const board of boards) {
      const cutoff = Date.now() - Math.max(this.#keepFor, board.timeToFinish);
      const then = board.periodAt(cutoff);
      const latest = (hasClosed(then, cutoff) ? then : board.periodBefore(then))?.key ?? '';
      if (this.#isClosed || this.#done.get(board) === latest) continue;
      for (const table of await this.#database.read((sql) => tablesOf(sql, board))) {
        const period = board.periodNamed(table.period);
        if (period && hasClosed(period, cutoff) && !this.#isClosed) await this.#dropIn(table);
      }
      this.#done.set(board, latest);
    }
  }

  /** A hidden or banned run that would be in the top keeps its replay, since it may be put back. */
  async #dropIn(table: Table): Promise<void> {
    const database = this.#database;
    await setImmediate();
    const { entries } = await database.read((sql) => top(sql, table, ALWAYS_KEPT));
    for (const hidden of [SHOWN, HIDDEN, BANNED]) {
      let last: Position | undefined = entries.at(ALWAYS_KEPT - 1);
      while (last && !this.#isClosed) {
        const after: Position = last;
        const batch = await database.read((sql) => batchBelow(sql, table, hidden, after));
        const due = batch.filter(({ isDropped }) => !isDropped);
        if (due.length > 0) await database.write('retention', (sql) => drop(sql, due, hidden));
        last = batch.at(BATCH - 1);
        await setImmediate();
      }
    }
  }
}
