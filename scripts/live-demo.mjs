/** Serves demo-static with a leaderboard server beside it. */
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { GAMES } from '../demo/scripts/games.js';
import { createLeaderboard } from '../leaderboard/dist/index.js';
import { ROOT } from './commands.mjs';
import { serve } from './static-server.mjs';

/** Open replays, so that a visitor can race today's leader. */
const DAILY = { period: 'day', timeLimit: 120, openReplays: true };

export async function serveLiveDemo({ database, port, adminToken = '' }) {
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
          .end("export const SERVER = 'leaderboard';"),
    },
    { port },
  );
  return { url: site.url, close: () => site.close().then(leaderboard.close) };
}
