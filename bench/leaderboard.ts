/** The server as its own process, loaded from this one. */
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { digger } from '../src/headless.js';
import { ROOT } from './cdn.js';
import { call, load, readTimes } from './server.js';
import { percentile, whole } from './stats.js';
import { printTable, type Row } from './table.js';

const RUN_SECONDS = 120;
/** Sent to each board. */
const RUNS = [2000, 1000, 200];
const SENDERS = 8;
const READS = 300;
const SIZES = [100_000, 1_000_000];
/** Every sender posts the same run, which a review would hold. `review/server.ts` measures reviews. */
const BOARD = {
  game: 'digger-game',
  period: 'all',
  seed: 'bench',
  timeLimit: RUN_SECONDS,
  review: false,
};
const BOARDS = ['empty', ...SIZES.map(String)];

/** Digger's rules are the slowest of the four. */
function fullRun(): string {
  const [run, pilot] = [digger.start(BOARD), digger.pilot()];
  while (!run.over) run.step(pilot.act(run));
  if (run.tick < 60 * RUN_SECONDS) throw new Error('The pilot did not last the round.');
  return run.exportReplay({ player: 'human' });
}

/** Scores in steps of 25, as in Digger, so that each is shared by many. */
async function fill(address: string, size: number, replay: string): Promise<void> {
  const { Database } = await load('dist/database/database.js');
  const { Board } = await load('dist/board.js');
  const { optionsHash: options } = new Board('', { game: digger }, BOARD);
  const database = await Database.open(address, [], console.error);
  for (let first = 0; first < size; first += 2500) {
    const rows = Array.from({ length: 2500 }, (_, index) => first + index).map((at) => ({
      ...{ id: `${size}-${at}`, board: String(size), period: 'all', options, player: `key:${at}` },
      ...{ name: `Player ${at}`, score: 25 * ((at * 7919) % 800), seniority: -at, hidden: 0 },
      replay: replay.slice(0, 200),
    }));
    await database.write('fill', (sql) => sql.insertInto('arcade_entries').values(rows).execute());
  }
  await database.close();
}

async function runsASecond(board: string, tickets: string[], replay: string): Promise<number> {
  const [count, began] = [tickets.length, performance.now()];
  async function send(): Promise<void> {
    for (let ticket; (ticket = tickets.pop());)
      await call(`${board}/scores`, { ticket, replay, name: 'Ada', playerKey: ticket });
  }
  await Promise.all(Array.from({ length: SENDERS }, send));
  return (1000 * count) / (performance.now() - began);
}

/** A request that the server must refuse, as milliseconds until it has. */
async function timeToRefuse(board: string, body: object): Promise<string> {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const { ticket } = await call<{ ticket: string }>(`${board}/tickets`, {});
    const text = JSON.stringify({ ticket, name: 'Ada', replay: '', playerKey: 'k', ...body });
    const began = performance.now();
    const { status } = await fetch(`${board}/scores`, { method: 'POST', body: text });
    if (status !== 422) throw new Error(`Expected a refusal, not ${status}.`);
    times.push(performance.now() - began);
  }
  return percentile(times, 0.5).toFixed(0);
}

async function refusalsAt(board: string): Promise<Row> {
  const { forged } = await load('test/support.mjs');
  const tower = `a${'\u0301'.repeat(40_000)}${'\u0316'.repeat(40_000)}`;
  const padded = forged(BOARD, { ticks: 0, inputs: Array(980_000).fill(0) });
  return {
    'ms to refuse: a name of 80,000 accents': await timeToRefuse(board, { name: tower }),
    'such levels': await timeToRefuse(board, { replay: forged(BOARD, { levels: tower }) }),
    '1 MB of empty inputs': await timeToRefuse(board, { replay: padded }),
  };
}

async function latency(addressOf: (share: number) => string): Promise<string> {
  const times = await readTimes(addressOf, READS);
  return [0.5, 0.99].map((share) => percentile(times, share).toFixed(1)).join(', ');
}

async function benchOn(name: string, database: string, replay: string): Promise<Row[]> {
  const { startServer } = await load('test/programs.mjs');
  const boards = Object.fromEntries(BOARDS.map((board) => [board, BOARD]));
  const server = await startServer({
    config: { boards, requestsPerMinute: 1e9 },
    database,
  });
  const tickets = BOARDS.map((): string[] => []);
  for (const [at, board] of BOARDS.entries())
    while (tickets[at].length < RUNS[at])
      tickets[at].push(
        (await call<{ ticket: string }>(`${server.url}/boards/${board}/tickets`, {})).ticket,
      );
  const oldEnough = setTimeout(1000 * RUN_SECONDS);
  for (const size of SIZES) await fill(database, size, replay);
  await oldEnough;

  const rows = [];
  for (const [at, size] of [0, ...SIZES].entries()) {
    const board = `${server.url}/boards/${BOARDS[at]}`;
    const around = (share: number) =>
      `${board}/scores?around=${size}-${Math.floor(share * size * 0.9973)}`;
    rows.push({
      database: name,
      entries: whole(size),
      'runs a second': whole(await runsASecond(board, tickets[at], replay)),
      'top ten, ms: p50, p99': size ? await latency(() => `${board}/scores`) : '',
      'around, ms: p50, p99': size ? await latency(around) : '',
      'peak MB so far':
        process.platform === 'linux'
          ? whole(
              Number(
                /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))![1],
              ) / 1000,
            )
          : '',
    });
  }
  if (name === 'SQLite') printTable([await refusalsAt(`${server.url}/boards/empty`)]);
  await server.kill();
  return rows;
}

/** On PostgreSQL too, with TEST_POSTGRES set. */
export async function benchLeaderboard(): Promise<void> {
  execSync('npm run build:leaderboard', { cwd: ROOT, stdio: 'pipe' });
  const replay = fullRun();
  const { newFile } = await load('test/programs.mjs');
  const rows = await benchOn('SQLite', `file:${newFile('db')}`, replay);
  if (process.env.TEST_POSTGRES) {
    const postgres = await (await load('test/postgres.mjs')).startPostgres();
    rows.push(
      ...(await benchOn('PostgreSQL', await postgres.newDatabase(), replay).finally(
        postgres.remove,
      )),
    );
  }
  printTable(rows);
}
