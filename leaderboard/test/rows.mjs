/** Reads and writes either database directly, for states that take too long to reach by playing. */
import Sqlite from 'libsql';
import { query } from './postgres.mjs';

export async function rowsOf(database, text) {
  if (!database.startsWith('file:')) return (await query(database, text)).rows;
  const connection = new Sqlite(database.replace('file:', ''));
  try {
    connection.exec('pragma busy_timeout = 5000');
    return text.startsWith('select') ? connection.prepare(text).all() : connection.exec(text);
  } finally {
    connection.close();
  }
}

/** Adds `count` entries beside the one with this id. They are `x1`, `x2` and so on, each with less. */
export function addEntries(database, id, count, prefix = 'x') {
  return rowsOf(
    database,
    `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})
    insert into arcade_entries (id, board, period, options, player, name, score, seniority, hidden, replay)
    select '${prefix}' || n, board, period, options, 'key:${prefix}' || n, 'P' || n, 10000 - n / 2, seniority - n, 0, replay
    from numbers, arcade_entries where id = '${id}'`,
  );
}
