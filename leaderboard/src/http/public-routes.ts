import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { entryWith } from '../database/entries.js';
import { around, top } from '../database/ranking.js';
import { SHOWN } from '../database/schema.js';
import { isoOf } from '../periods.js';
import { playerOf } from '../players.js';
import { Refusal } from '../refusal.js';
import { readShape, wholeNumber } from '../shape.js';
import { submit } from '../submit.js';
import { issueTicket } from '../tickets.js';
import { bearerIn, boardIn, type Service } from './service.js';

const SUBMISSION = v.object({
  ticket: v.pipe(v.string(), v.trim()),
  name: v.string(),
  replay: v.string(),
  playerKey: v.optional(v.string()),
});

const QUERY = v.object({
  limit: v.pipe(v.optional(v.string(), '10'), v.transform(Number), wholeNumber(1, 100)),
  around: v.optional(v.pipe(v.string(), v.trim())),
  date: v.optional(v.pipe(v.string(), v.trim())),
});

const badRequest = (message: string): Refusal => new Refusal('bad-request', message);

function bodyOf(context: Context): Promise<unknown> {
  return context.req.json().catch((error: unknown) => {
    throw error instanceof SyntaxError ? badRequest('The body must be JSON.') : error;
  });
}

export function publicRoutes(service: Service): Hono {
  const { database } = service;
  const routes = new Hono();

  routes.get('/boards/:board', async (context) => {
    const board = boardIn(service, context);
    const period = board.periodAt(Date.now());
    const lastMoment = period.opensAt - 1;
    return context.json({
      game: board.tag,
      rules: board.rules,
      options: board.optionsIn(period, await database.secret()),
      closesAt: isoOf(period.closesAt),
      period: board.kind,
      anySeed: board.takesAnySeed,
      openReplays: board.hasOpenReplays,
      previous: period.closesAt && {
        date: board.periodAt(lastMoment).key,
        standsAt: isoOf(board.expiryOf(lastMoment)),
      },
    });
  });

  routes.post('/boards/:board/tickets', async (context) => {
    const board = boardIn(service, context);
    const secret = await database.secret();
    const { text, issuedAt, expiresAt } = issueTicket(board, secret, Date.now());
    const options = board.optionsIn(board.periodAt(issuedAt), secret);
    return context.json(
      { ticket: text, rules: board.rules, options, expiresAt: isoOf(expiresAt) },
      201,
    );
  });

  routes.post('/boards/:board/scores', async (context) => {
    const board = boardIn(service, context);
    const { playerKey, ...run } = readShape(SUBMISSION, await bodyOf(context), badRequest);
    const player = await playerOf({ playerKey, bearer: bearerIn(context) }, service.jwtSecret);
    const { place, isRepeat } = await submit(database, board, { ...run, player }, Date.now());
    return context.json(place, isRepeat ? 200 : 201);
  });

  routes.get('/boards/:board/scores', async (context) => {
    const board = boardIn(service, context);
    const { limit, around: own, date } = readShape(QUERY, context.req.query(), badRequest);
    const table = { board: board.name, period: board.periodOn(date, Date.now()).key };
    const found = await database.use(async (sql) =>
      own === undefined ? top(sql, table, limit) : around(sql, table, own, limit),
    );
    if (!found) throw new Refusal('not-found', 'around names no entry of this period.');
    const entries = found.entries.map(({ id, rank, name, score }) => ({ id, rank, name, score }));
    return context.json({ total: found.total, entries });
  });

  routes.get('/scores/:id/replay', async (context) => {
    const entry = await database.use((sql) => entryWith(sql, context.req.param('id')));
    const board = service.boards.get(entry.board);
    if (!board || entry.hidden !== SHOWN) throw new Refusal('not-found', 'There is no such entry.');
    if (!board.opensReplaysOf(entry.period, Date.now()))
      throw new Refusal(
        'replay-closed',
        "This replay opens once its period's tickets have expired.",
      );
    return context.text(entry.replay);
  });

  return routes;
}
