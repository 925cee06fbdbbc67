/** The commands that work on the database and end. */
import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Board } from '../board.js';
import { boardsOf, readConfigFile } from '../config-file.js';
import { copyDatabase } from '../database/copy.js';
import { Database } from '../database/database.js';
import type { Draw } from '../database/draws.js';
import { entryWith } from '../database/entries.js';
import { isPostgres } from '../database/postgres.js';
import { sqliteFileOf } from '../database/sqlite.js';
import { DRAW_REQUEST, drawWinners } from '../draw.js';
import { csvOf } from '../export.js';
import { moderate, type Action } from '../moderation.js';
import { replayOf } from '../retention.js';
import { readShape } from '../shape.js';
import type { Flags } from './flags.js';

/** Opening a mistyped path would create an empty database there. */
function checkExists(address: string): void {
  const file = !isPostgres(address) && sqliteFileOf(address);
  if (file && !existsSync(file)) throw new Error(`There is no database at ${file}.`);
}

async function withDatabase<Result>(
  flags: Flags,
  boards: Board[],
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  checkExists(flags.database);
  const database = await Database.open(flags.database, boards, () => {});
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

async function boardNamed(name: string, { config }: Flags): Promise<Board> {
  const board = (await boardsOf(readConfigFile(config))).get(name);
  if (!board) throw new Error(`The config has no board named ${name}.`);
  return board;
}

export async function act(action: Action, target: string, flags: Flags): Promise<void> {
  const warn = ({ message }: Error): void => console.error(`Erased, but ${message}.`);
  const changed = await withDatabase(flags, [], (database) =>
    moderate(database, action, target, warn),
  );
  console.log(`Done. Entries changed: ${changed}`);
}

export async function printReplay(id: string, flags: Flags): Promise<void> {
  const entry = await withDatabase(flags, [], (database) =>
    database.read((sql) => entryWith(sql, id)),
  );
  console.log(replayOf(entry));
}

export async function exportBoard(name: string, flags: Flags): Promise<void> {
  const board = await boardNamed(name, flags);
  const period = board.periodOn(flags.date?.trim(), Date.now());
  await withDatabase(flags, [board], async (database) =>
    pipeline(await csvOf(database, board, period), process.stdout, { end: false }),
  );
}

/** Anything but digits stays text, and is refused. `Number` would read "1.000" as one. */
const numberIn = (text: string | undefined): unknown =>
  text !== undefined && /^\s*\d+\s*$/.test(text) ? Number(text) : text;

function describeDraw({ id, period, candidates, held, winners }: Draw): string {
  return [
    `Draw ${id} for the period ${period} is stored.`,
    `Candidates: ${candidates}. Runs held for review, which had no chance: ${held}.`,
    ...winners.map(
      ({ id, player, name, score, contact }, index) =>
        `${index + 1}. ${name}, ${score} points, ${contact ?? player} (entry ${id})`,
    ),
  ].join('\n');
}

export async function draw(name: string, flags: Flags): Promise<void> {
  const request = readShape(
    DRAW_REQUEST,
    { date: flags.date, minScore: numberIn(flags['min-score']), winners: numberIn(flags.winners) },
    (message) => new RangeError(`--${message.replace('minScore', 'min-score')}`),
  );
  const [board, now] = [await boardNamed(name, flags), Date.now()];
  const result = await withDatabase(flags, [board], (database) =>
    drawWinners(database, board, request, now),
  );
  console.log(describeDraw(result));
  if (!board.isFinal(board.periodOn(request.date, now), now))
    console.error('This period still takes scores, and those that come later had no chance.');
}

export async function copy({ database, to = '' }: Flags): Promise<void> {
  if (!isPostgres(to.trim())) throw new RangeError('--to must be a postgres:// address.');
  if (isPostgres(database))
    throw new RangeError('copy reads an SQLite database. Name its file with --database.');
  checkExists(database);
  const { counts, hasSourceChanged } = await copyDatabase(database, to.trim()).catch(
    (cause: unknown) => {
      throw new Error('Nothing was copied.', { cause });
    },
  );
  for (const [table, rows] of counts) console.log(`${table}: ${rows}`);
  console.log('Copied, and the counts agree. Start the server with the new address as --database.');
  if (hasSourceChanged)
    console.error(
      'The SQLite database was written to meanwhile, and those changes are not in the copy. To have them, stop the server and copy to a new database.',
    );
}
