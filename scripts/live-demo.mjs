/** Serves demo-static with a leaderboard server beside it. */
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { GAMES } from '../demo/scripts/games.js';
import { createLeaderboard } from '../leaderboard/dist/index.js';
import { ROOT } from './commands.mjs';
import { serve } from './static-server.mjs';

/** Open replays, so that a visitor can race today's leader. */
const DAILY = { period: 'day', timeLimit: 120, openReplays: true };

/** The rooms server is on this machine too, by whichever name the visitor has for it. */
const serversScript = (roomsPort) => `export const SERVER = 'leaderboard';
export const ROOMS = ${roomsPort ? `'http://' + location.hostname + ':${roomsPort}'` : null};`;

export async function serveLiveDemo({ database, port, host, roomsPort, adminToken = '' }) {
  const boards = Object.fromEntries(GAMES.map(({ tag }) => [tag, { game: tag, ...DAILY }]));
  const leaderboard = await createLeaderboard({
    config: { boards },
    database,
    adminToken,
    jwtSecret: '',
  });
  const site = await serve(
    {
      '/': path.join(ROOT, 'demo-static'),
      '/leaderboard/': getRequestListener(leaderboard.fetch, { overrideGlobalObjects: false }),
      '/scripts/server.js': (_request, response) =>
        response
          .writeHead(200, { 'Content-Type': 'text/javascript' })
          .end(serversScript(roomsPort)),
    },
    { port, host },
  );
  return { url: site.url, port: site.port, close: () => site.close().then(leaderboard.close) };
}
