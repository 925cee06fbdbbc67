import { Hono } from 'hono';
import { drawsIn } from '../database/draws.js';
import { DRAW_REQUEST, drawWinners } from '../draw.js';
import { bodyOf } from './body.js';
import { boardIn, type Service } from './service.js';

/** They give contact addresses, so they go behind the check of the operator's token. */
export function drawRoutes(service: Service): Hono {
  const { database } = service;
  const routes = new Hono();

  routes.post('/boards/:board/draws', async (context) => {
    const board = boardIn(service, context);
    const request = await bodyOf(context, DRAW_REQUEST);
    return context.json(await drawWinners(database, board, request, Date.now()), 201);
  });

  routes.get('/boards/:board/draws', async (context) => {
    const board = boardIn(service, context);
    const { key } = board.periodOn(context.req.query('date')?.trim() || undefined, Date.now());
    return context.json({ draws: await database.read((sql) => drawsIn(sql, board.name, key)) });
  });

  return routes;
}
