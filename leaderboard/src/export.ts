/** A period's entries as CSV. */
import { stringify } from 'csv-stringify/sync';
import type { Board } from './board.js';
import type { Database } from './database/database.js';
import { detailsOf, rankedTable, tablesIn, type Details, type Table } from './database/ranking.js';
import { HELD, SHOWN, WAITING } from './database/schema.js';
import { hasClosed, type Period } from './periods.js';

const COLUMNS = [
  'rank',
  'name',
  'score',
  'id',
  'player',
  'time',
  'status',
  'reason',
  'realSeconds',
  'contact',
];
const PAGE = 1000;
const FORMAT = {
  columns: COLUMNS,
  record_delimiter: 'windows',
  escape_formulas: true,
  quoted_match: /;/,
  // A spreadsheet that parts cells at `;` takes no notice of our quotes, and starts a cell there.
  cast: {
    string: (text: string) => text.replace(/;(?=[\s"]*[-=+@\uff0b\uff0d\uff1d\uff20])/g, ";'"),
  },
} as const;

function statusOf({ hidden, check_after, reason }: Details, isRanked: boolean): string {
  if (hidden !== SHOWN) return hidden === HELD ? 'held' : 'waiting';
  if (!isRanked) return 'other-options';
  if (check_after !== null) return 'unchecked';
  return reason ? 'approved' : 'ranked';
}

async function* linesOf(
  database: Database,
  table: Table,
  hidden: number,
  isRanked = false,
): AsyncGenerator<string> {
  let last: Details | undefined;
  let rank = 0;
  do {
    const page = await database.read((sql) => detailsOf(sql, table, hidden, PAGE, last));
    const rows = page.map((row) => ({
      ...row,
      rank: isRanked ? ++rank : null,
      time: new Date(-row.seniority / 1000).toISOString(),
      status: statusOf(row, isRanked),
      realSeconds: row.real_seconds,
    }));
    yield stringify(rows, FORMAT);
    last = page[PAGE - 1];
  } while (last);
}

/**
 * The ranked entries, and then with no rank those that are held, are waiting, or were played under
 * other options. It throws before the first line if the database is down.
 */
export async function csvOf(
  database: Database,
  board: Board,
  period: Period,
): Promise<AsyncIterable<string>> {
  const [ranked, all] = await database.read(async (sql) => {
    const table = await rankedTable(sql, board.tableIn(period), hasClosed(period, Date.now()));
    return [table, await tablesIn(sql, table, 'arcade_entries')] as const;
  });
  return (async function* () {
    yield stringify([], { ...FORMAT, header: true, bom: true });
    yield* linesOf(database, ranked, SHOWN, true);
    for (const table of all) {
      for (const hidden of [HELD, WAITING]) yield* linesOf(database, table, hidden);
      if (table.options !== ranked.options) yield* linesOf(database, table, SHOWN);
    }
  })();
}
