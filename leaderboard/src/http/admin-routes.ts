import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { entryWith } from '../database/entries.js';
import { act, csvOf } from '../operator.js';
import { Refusal } from '../refusal.js';
import { isSameSecret } from '../secrets.js';
import { bearerIn, boardIn, type Service } from './service.js';

export function adminRoutes(service: Service, token: string): Hono {
  const { database } = service;
  const routes = new Hono();

  routes.use(async (context, next) => {
    if (!isSameSecret(bearerIn(context) ?? '', token))
      throw new Refusal('unauthorized', 'Send ADMIN_TOKEN as "Authorization: Bearer".');
    await next();
  });

  for (const [things, actions] of [
    ['scores', ['hide', 'show']],
    ['players', ['ban', 'unban', 'erase']],
  ] as const) {
    for (const action of actions) {
      routes.post(`/${things}/:target/${action}`, async (context) =>
        context.json({ entries: await act(database, action, context.req.param('target')) }),
      );
    }
  }

  routes.get('/scores/:id/replay', async (context) => {
    const { replay } = await database.use((sql) => entryWith(sql, context.req.param('id')));
    return context.text(replay);
  });

  routes.get('/boards/:board/scores.csv', async (context) => {
    const board = boardIn(service, context);
    const period = board.periodOn(context.req.query('date'), Date.now()).key;
    await database.check();
    const lines = Readable.from(csvOf(database, { board: board.name, period }), {
      objectMode: false,
    });
    return context.body(Readable.toWeb(lines) as ReadableStream, 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${board.name}-${period}.csv"`,
    });
  });

  return routes;
}
