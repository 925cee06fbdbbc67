#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { serve } from '@hono/node-server';
import { readConfigFile, type ConfigFile } from './config-file.js';
import { readConfig, type Settings } from './config.js';
import { Database, DEFAULT_DATABASE } from './database/database.js';
import { entryWith } from './database/entries.js';
import { isPostgres } from './database/postgres.js';
import { sqliteFileOf } from './database/sqlite.js';
import { csvOf } from './export.js';
import { gamesByTag } from './games.js';
import { createLeaderboard, type Leaderboard } from './index.js';
import { moderate, isAction } from './moderation.js';
import { describeError } from './refusal.js';

const USAGE = `Usage: arcade-leaderboard [--config FILE] [--port N] [--host H] [--database URL]

With a command, it works on the database and ends:
  hide ID, show ID                   An entry
  ban WHO, unban WHO, erase WHO      A player, as in the export or by an entry's id
  replay ID                          Prints an entry's replay
  export BOARD [--date YYYY-MM-DD]   Prints a period's table as CSV`;

const FLAGS = {
  config: { type: 'string' },
  port: { type: 'string', default: '8787' },
  host: { type: 'string', default: '127.0.0.1' },
  database: { type: 'string', default: process.env.DATABASE_URL || DEFAULT_DATABASE },
  date: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Milliseconds for which requests under way may finish after a signal. Docker waits ten seconds. */
const SHUTDOWN_TIMEOUT = 8000;

interface Flags {
  port: string;
  host: string;
  database: string;
  date?: string;
}

async function boardsOf({ config, games }: ConfigFile): Promise<Settings['boards']> {
  return readConfig(config, await gamesByTag(games)).boards;
}

/** `server.close()` alone would wait for ever for a socket that has sent nothing. */
function stopOnSignal(server: Server, leaderboard: Leaderboard): void {
  let unanswered = 0;
  const dropSocketsIfDone = (): void => {
    if (!server.listening && unanswered === 0) server.closeAllConnections();
  };
  server.on('request', (_request, response) => {
    unanswered++;
    response.once('close', () => (unanswered--, dropSocketsIfDone()));
  });
  function stop(): void {
    setTimeout(() => process.exit(), SHUTDOWN_TIMEOUT);
    server.close(() => void leaderboard.close().finally(() => process.exit()));
    dropSocketsIfDone();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
}

async function listen(
  configFile: ConfigFile,
  { port, host: hostname, database }: Flags,
): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new RangeError('--port must be a whole number up to 65535.');
  const leaderboard = await createLeaderboard({ ...configFile, database });
  const server = serve({ fetch: leaderboard.fetch, port: Number(port), hostname }) as Server;
  await once(server, 'listening');
  stopOnSignal(server, leaderboard);
  const host = hostname.includes(':') ? `[${hostname}]` : hostname;
  const address = `http://${host}:${(server.address() as AddressInfo).port}`;
  const boards = [...(await boardsOf(configFile)).keys()];
  console.log(`The leaderboard is at ${address}\nBoards: ${boards.join(', ')}`);
}

async function runAdminCommand(
  command: string,
  target: string,
  configFile: ConfigFile,
  flags: Flags,
): Promise<void> {
  const file = !isPostgres(flags.database) && sqliteFileOf(flags.database);
  if (file && !existsSync(file)) throw new Error(`There is no database at ${file}.`);
  const board = command === 'export' ? (await boardsOf(configFile)).get(target) : undefined;
  const database = await Database.open(flags.database, board ? [board] : [], () => {});
  try {
    if (isAction(command)) {
      const warn = ({ message }: Error): void => console.error(`Erased, but ${message}.`);
      console.log(`Done. Entries changed: ${await moderate(database, command, target, warn)}`);
    } else if (command === 'replay') {
      console.log((await database.read((sql) => entryWith(sql, target))).replay);
    } else {
      if (!board) throw new Error(`The config has no board named ${target}.`);
      const period = board.periodOn(flags.date, Date.now());
      await pipeline(await csvOf(database, board, period), process.stdout, { end: false });
    }
  } finally {
    await database.close();
  }
}

try {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  const [command, target] = positionals;
  const isCommand = isAction(command) || ['replay', 'export'].includes(command);
  if (values.help) console.log(USAGE);
  else if (positionals.length === 0) await listen(readConfigFile(values.config), values);
  else if (!isCommand || positionals.length !== 2) throw new Error(USAGE);
  else await runAdminCommand(command, target.trim(), readConfigFile(values.config), values);
} catch (error) {
  console.error(describeError(error as Error));
  process.exit(1);
}
