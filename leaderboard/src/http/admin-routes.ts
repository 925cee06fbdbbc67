import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { entryWith } from '../database/entries.js';
import { csvOf } from '../export.js';
import { moderate } from '../moderation.js';
import { Refusal } from '../refusal.js';
import { replayOf } from '../retention.js';
import { isSameSecret } from '../secrets.js';
import { adminListRoutes } from './admin-list-routes.js';
import { drawRoutes } from './draw-routes.js';
import { bearerIn, boardIn, type Service } from './service.js';

export function adminRoutes(service: Service, token: string): Hono {
  const { database, onError } = service;
  const routes = new Hono();

  routes.use(async (context, next) => {
    if (!isSameSecret(bearerIn(context) ?? '', token))
      throw new Refusal('unauthorized', 'Send ADMIN_TOKEN as "Authorization: Bearer".');
    await next();
  });

  routes.route('/', adminListRoutes(service));

  for (const [things, actions] of [
    ['scores', ['approve', 'hide', 'show']],
    ['players', ['ban', 'unban', 'erase']],
  ] as const) {
    for (const action of actions) {
      routes.post(`/${things}/:target/${action}`, async (context) =>
        context.json({
          entries: await moderate(database, action, context.req.param('target'), onError),
        }),
      );
    }
  }

  routes.get('/scores/:id/replay', async (context) => {
    const entry = await database.read((sql) => entryWith(sql, context.req.param('id')));
    return context.text(replayOf(entry));
  });

  routes.get('/boards/:board/scores.csv', async (context) => {
    const board = boardIn(service, context);
    const period = board.periodOn(context.req.query('date'), Date.now());
    const lines = Readable.from(await csvOf(database, board, period), { objectMode: false });
    return context.body(Readable.toWeb(lines) as ReadableStream, 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${board.name}-${period.key}.csv"`,
    });
  });

  routes.route('/', drawRoutes(service));

  return routes;
}
