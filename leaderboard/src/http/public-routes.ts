import { Hono } from 'hono';
import * as v from 'valibot';
import { LONGEST_SEED } from '../board.js';
import { entryWith, isBanned } from '../database/entries.js';
import { around, rankedTable, top } from '../database/ranking.js';
import { SHOWN } from '../database/schema.js';
import { hasClosed, isoOf } from '../periods.js';
import { playerOf } from '../players.js';
import { Refusal } from '../refusal.js';
import { readShape, wholeNumber } from '../shape.js';
import { issueTicket } from '../tickets.js';
import { bearerIn, boardIn, type Env, type RequestContext, type Service } from './service.js';

const SHORT_TEXT = v.pipe(v.string(), v.maxLength(1000, 'Expected at most 1,000 characters'));

const TICKET_REQUEST = v.object({ playerKey: v.optional(SHORT_TEXT) });

const SUBMISSION = v.object({
  ticket: v.pipe(SHORT_TEXT, v.trim()),
  name: v.string(),
  replay: v.string(),
  playerKey: v.optional(SHORT_TEXT),
  rename: v.optional(v.boolean(), false),
});

const QUERY = v.object({
  limit: v.pipe(v.optional(v.string(), '10'), v.transform(Number), wholeNumber(1, 100)),
  around: v.optional(v.pipe(v.string(), v.trim())),
  date: v.optional(v.pipe(v.string(), v.trim())),
});

const badRequest = (message: string): Refusal => new Refusal('bad-request', message);

/** An empty body is an empty object. */
async function bodyOf<Shape extends v.GenericSchema>(
  context: RequestContext,
  shape: Shape,
): Promise<v.InferOutput<Shape>> {
  const bytes = await context.req.arrayBuffer();
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes) || '{}');
  } catch {
    throw badRequest('The body must be JSON in UTF-8.');
  }
  return readShape(shape, json, badRequest);
}

export function publicRoutes(service: Service): Hono<Env> {
  const { database, submissions, limits, accounts } = service;
  const routes = new Hono<Env>();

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
      longestSeconds: board.longestSeconds,
      longestSeed: LONGEST_SEED,
      needsToken: accounts !== undefined,
      previous: period.closesAt && {
        date: board.periodAt(lastMoment).key,
        standsAt: isoOf(board.expiryOf(lastMoment)),
      },
    });
  });

  routes.post('/boards/:board/tickets', async (context) => {
    const board = boardIn(service, context);
    // A player who says who they are hears of a ban now, and not after their run.
    const { playerKey } = await bodyOf(context, TICKET_REQUEST);
    const credentials = accounts ? { bearer: bearerIn(context) } : { playerKey };
    if (credentials.bearer || credentials.playerKey) {
      const player = await playerOf(credentials, accounts);
      if (await database.read((sql) => isBanned(sql, player)))
        throw new Refusal('banned', 'This player is banned.');
    }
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
    const { visitor } = context.var;
    await limits.checkStorage(visitor);
    const { playerKey, ...given } = await bodyOf(context, SUBMISSION);
    const name = service.readName(given.name);
    const player = await playerOf({ playerKey, bearer: bearerIn(context) }, accounts);
    const submission = { ...given, name, player, visitor };
    const { answer, isRepeat, storedBytes } = await submissions.submit(
      board,
      submission,
      Date.now(),
    );
    if (storedBytes > 0) await limits.countEntry(visitor, storedBytes);
    if ('held' in answer) return context.json(answer, 202);
    return context.json(answer, isRepeat ? 200 : 201);
  });

  routes.get('/boards/:board/scores', async (context) => {
    const board = boardIn(service, context);
    const { limit, around: own, date } = readShape(QUERY, context.req.query(), badRequest);
    const period = board.periodOn(date, Date.now());
    const found = await database.read(async (sql) => {
      const table = await rankedTable(sql, board.tableIn(period), hasClosed(period, Date.now()));
      return own === undefined ? top(sql, table, limit) : around(sql, table, own, limit);
    });
    if (!found) throw new Refusal('not-found', 'around names no entry of this period.');
    const entries = found.entries.map(({ id, rank, name, score }) => ({ id, rank, name, score }));
    return context.json({ total: found.total, entries });
  });

  routes.get('/scores/:id/replay', async (context) => {
    const entry = await database.read((sql) => entryWith(sql, context.req.param('id')));
    const board = service.boards.get(entry.board);
    if (!board || entry.hidden !== SHOWN) throw new Refusal('not-found', 'There is no such entry.');
    if (!board.opensReplaysOf(entry.period, Date.now()))
      throw new Refusal(
        'replay-closed',
        board.kind === 'all'
          ? 'This board keeps its replays closed.'
          : "This replay opens once its period's tickets have expired.",
      );
    return context.text(entry.replay);
  });

  return routes;
}
