/** With no command: the server. */
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { boardsOf, readConfigFile } from '../config-file.js';
import { createLeaderboard, type Leaderboard } from '../index.js';
import type { Flags } from './flags.js';

/** Milliseconds for which requests under way may finish after a signal. Docker waits ten seconds. */
const SHUTDOWN_TIMEOUT = 8000;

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

function welcome(address: string, boards: string[]): string {
  const width = Math.max(...boards.map(({ length }) => length));
  return [
    `The leaderboard is at ${address}`,
    'Play its boards at:',
    ...boards.map((name) => `  ${name.padEnd(width)}  ${address}/boards/${name}/play`),
    process.env.ADMIN_TOKEN
      ? `The admin page is at ${address}/admin`
      : 'The admin page is off. To turn it on at /admin, set ADMIN_TOKEN to a long secret.',
  ].join('\n');
}

export async function listen({ config, port, host: hostname, database }: Flags): Promise<void> {
  const configFile = readConfigFile(config);
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new RangeError('--port must be a whole number up to 65535.');
  const leaderboard = await createLeaderboard({ ...configFile, database });
  const server = serve({ fetch: leaderboard.fetch, port: Number(port), hostname }) as Server;
  await once(server, 'listening');
  stopOnSignal(server, leaderboard);
  const host = hostname.includes(':') ? `[${hostname}]` : hostname;
  const address = `http://${host}:${(server.address() as AddressInfo).port}`;
  console.log(welcome(address, [...(await boardsOf(configFile)).keys()]));
}
