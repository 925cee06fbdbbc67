/** A period's entries as CSV. */
import { stringify } from 'csv-stringify/sync';
import type { Board } from './board.js';
import type { Database } from './database/database.js';
import { pageOf, rankedTable, tablesIn, type Ranked, type Table } from './database/ranking.js';
import { hasClosed, type Period } from './periods.js';

const COLUMNS = ['rank', 'name', 'score', 'id', 'player', 'time'];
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

async function* linesOf(
  database: Database,
  table: Table,
  hasRanks: boolean,
): AsyncGenerator<string> {
  let last: Ranked | undefined;
  do {
    const page = await database.read((sql) => pageOf(sql, table, PAGE, last));
    const rows = page.map((row) => ({
      ...row,
      rank: hasRanks ? row.rank : null,
      time: new Date(-row.seniority / 1000).toISOString(),
    }));
    yield stringify(rows, FORMAT);
    last = page[PAGE - 1];
  } while (last);
}

/**
 * The ranked entries, and then with no rank those that were played under other options. It throws
 * before the first line if the database is down.
 */
export async function csvOf(
  database: Database,
  board: Board,
  period: Period,
): Promise<AsyncIterable<string>> {
  const [ranked, all] = await database.read(async (sql) => {
    const table = await rankedTable(sql, board.tableIn(period), hasClosed(period, Date.now()));
    return [table, await tablesIn(sql, table)] as const;
  });
  return (async function* () {
    yield stringify([], { ...FORMAT, header: true, bom: true });
    yield* linesOf(database, ranked, true);
    for (const table of all)
      if (table.options !== ranked.options) yield* linesOf(database, table, false);
  })();
}
