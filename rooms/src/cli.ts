#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { describeError } from '../../leaderboard/src/refusal.js';
import { startRooms } from './server.js';

const USAGE = `Usage: arcade-rooms [--config FILE] [--port N] [--host H] [--redis URL] [--public-address HOST[/PATH]]`;
/** Milliseconds in which the sockets can tell their players that the server is stopping. */
const SHUTDOWN_TIMEOUT = 2000;

const FLAGS = {
  config: { type: 'string' },
  port: { type: 'string', default: '8788' },
  host: { type: 'string', default: '127.0.0.1' },
  redis: { type: 'string' },
  'public-address': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

async function main(): Promise<void> {
  const { help, port, ...flags } = parseArgs({ options: FLAGS }).values;
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new RangeError('--port must be a whole number up to 65535.');
  const publicAddress = flags['public-address']?.trim().replace(/^\w+:\/\/|\/+$/g, '');
  const { url, close } = await startRooms({ ...flags, port: Number(port), publicAddress });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      setTimeout(() => process.exit(), SHUTDOWN_TIMEOUT).unref();
      void close();
    });
  console.log(`The rooms server is at ${url}
To use it, put a game inside <arcade-room src="${url}">.`);
}

try {
  await main();
} catch (error) {
  console.error(describeError(error as Error));
  process.exit(1);
}
