/** What checking costs a real server: its answers, its reads, and a flood of high scores. */
import { setTimeout } from 'node:timers/promises';
import { call, load, readTimes } from '../server.js';
import { percentile, whole } from '../stats.js';
import { printTable, type Row } from '../table.js';
import { HANDS } from './hands.js';
import { gameOf, play, type GameName } from './runs.js';

const TICKS = 120 * 60;
const GAMES = {
  digger: 'digger-game',
  qbert: 'qbert-game',
  deepMiner: 'deep-miner',
  justDig: 'just-dig',
} as const;
const RUNS = 5;
const FLOOD = 100;

type Send = () => Promise<{ held?: true }>;

/** A run that is not held is the dearest, since both pilots are asked to its end. */
const byHand = (name: GameName, seed: string): string =>
  play(name, seed, HANDS['very quick'](name, seed)!, TICKS).text;

function byPilot(seed: string): string {
  const pilot = gameOf('digger').pilot({ skill: 'basic' });
  return play('digger', seed, (run) => pilot.act(run), TICKS).text;
}

/** Takes a ticket now, since it must be as old as its run when it is sent. */
async function prepare(board: string, replay: string): Promise<Send> {
  const { ticket } = await call<{ ticket: string }>(`${board}/tickets`, {});
  return () => call(`${board}/scores`, { ticket, replay, name: 'Ada', playerKey: ticket });
}

async function answerTimes(sends: Send[]): Promise<number[]> {
  const times = [];
  for (const send of sends) {
    const began = performance.now();
    if ((await send()).held) throw new Error('A run by a simulated hand was held.');
    times.push(performance.now() - began);
  }
  return times;
}

async function flood(url: string, sends: Send[]): Promise<Row> {
  const began = performance.now();
  const answers = Promise.all(sends.map((send) => send()));
  const reads = [];
  let statuses: string[];
  do {
    reads.push(...(await readTimes(() => `${url}/boards/flood/scores`, 100, 5)));
    const headers = { Authorization: 'Bearer bench' };
    const csv = await fetch(`${url}/admin/boards/flood/scores.csv`, { headers });
    statuses = (await csv.text()).match(/(?<=Z,)\w+/g) ?? [];
  } while (statuses.length < sends.length || statuses.includes('waiting'));
  await answers;
  return {
    "pilot's runs sent at once": whole(sends.length),
    held: whole(statuses.filter((status) => status === 'held').length),
    'seconds to check all': whole((performance.now() - began) / 1000),
    reads: whole(reads.length),
    'read ms: p50, p99': [0.5, 0.99].map((share) => percentile(reads, share).toFixed(1)).join(', '),
  };
}

export async function benchReviewServer(): Promise<void> {
  const { newFile, startServer } = await load('test/programs.mjs');
  const board = (game: string, review: boolean): object => ({
    game,
    period: 'all',
    startLives: 9,
    review,
  });
  const boards = Object.fromEntries([
    ['flood', board('digger-game', true)],
    ...Object.values(GAMES).flatMap((tag) =>
      [true, false].map((is) => [`${tag}-${is}`, board(tag, is)]),
    ),
  ]);
  const config = { boards, requestsPerMinute: 1e9 };
  const server = await startServer({
    config,
    database: `file:${newFile('db')}`,
    adminToken: 'bench',
  });

  const sends: Record<string, Send[]> = Object.fromEntries(
    Object.keys(boards).map((name) => [name, []]),
  );
  const add = async (name: string, replay: string): Promise<unknown> =>
    sends[name].push(await prepare(`${server.url}/boards/${name}`, replay));
  for (const [name, tag] of Object.entries(GAMES)) {
    for (let at = 0; at < RUNS; at++) {
      const replay = byHand(name as GameName, `answer-${at}`);
      for (const is of [true, false]) await add(`${tag}-${is}`, replay);
    }
  }
  for (let at = 0; at < FLOOD; at++) await add('flood', byPilot(`flood-${at}`));
  await setTimeout((1000 * TICKS) / 60);

  const rows = [];
  for (const tag of Object.values(GAMES)) {
    const [plain, checked] = [
      await answerTimes(sends[`${tag}-false`]),
      await answerTimes(sends[`${tag}-true`]),
    ];
    const added = checked.map((time, at) => time - plain[at]);
    rows.push({
      game: tag,
      'ms added: median, worst': [0.5, 1]
        .map((share) => whole(percentile(added, share)))
        .join('; '),
    });
  }
  printTable(rows);
  printTable([await flood(server.url, sends.flood)]);
  await server.kill();
}
