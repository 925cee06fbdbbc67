import { Hono } from 'hono';
import * as v from 'valibot';
import { LONGEST_SEED } from '../board.js';
import { readContact } from '../contact.js';
import { saveContact } from '../database/contacts.js';
import { entryWith, isBanned } from '../database/entries.js';
import { around, rankedTable, top } from '../database/ranking.js';
import { SHOWN } from '../database/schema.js';
import { hasClosed, isoOf } from '../periods.js';
import { playerOf } from '../players.js';
import { Refusal } from '../refusal.js';
import { replayOf } from '../retention.js';
import { readShape, wholeNumber } from '../shape.js';
import { issueTicket } from '../tickets.js';
import { badRequest, bodyOf } from './body.js';
import { bearerIn, boardIn, type Env, type Service } from './service.js';

const SHORT_TEXT = v.pipe(v.string(), v.maxLength(1000, 'Expected at most 1,000 characters'));

const TICKET_REQUEST = v.object({ playerKey: v.optional(SHORT_TEXT) });

const SUBMISSION = v.object({
  ticket: v.pipe(SHORT_TEXT, v.trim()),
  name: v.string(),
  replay: v.string(),
  playerKey: v.optional(SHORT_TEXT),
  rename: v.optional(v.boolean(), false),
  // The usual message would repeat what was sent.
  contact: v.nullish(v.string('Expected an email address as a text')),
});

const QUERY = v.object({
  limit: v.pipe(v.optional(v.string(), '10'), v.transform(Number), wholeNumber(1, 100)),
  around: v.optional(v.pipe(v.string(), v.trim())),
  date: v.optional(v.pipe(v.string(), v.trim())),
});

export function publicRoutes(service: Service): Hono<Env> {
  const { database, submissions, limits, accounts } = service;
  const routes = new Hono<Env>();

  routes.get('/boards/:board', async (context) => {
    const board = boardIn(service, context);
    const now = Date.now();
    const [state, period] = [board.stateAt(now), board.periodOn(undefined, now)];
    const previous = state === 'open' ? board.periodBefore(period) : undefined;
    const options = board.optionsIn(period, await database.secret());
    return context.json({
      game: board.tag,
      rules: board.rules,
      // Nobody may practise on the contest's own seed before it starts.
      options: state === 'upcoming' ? { ...options, seed: 'practice' } : options,
      closesAt: isoOf(period.closesAt),
      title: board.title,
      period: board.kind,
      timeZone: board.timeZone,
      state,
      startsAt: isoOf(board.startsAt),
      endsAt: isoOf(board.endsAt),
      standsAt: isoOf(board.finalAt(period)),
      contact: board.consent === undefined ? null : { consent: board.consent },
      anySeed: board.takesAnySeed,
      openReplays: board.hasOpenReplays,
      longestSeconds: board.longestSeconds,
      longestSeed: LONGEST_SEED,
      needsToken: accounts !== undefined,
      previous: previous ? { date: previous.key, standsAt: isoOf(board.finalAt(previous)) } : null,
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
    const contact = readContact(given.contact, board);
    const submission = { ...given, name, player, visitor, contact };
    const { answer, isRepeat, storedBytes } = await submissions.submit(
      board,
      submission,
      Date.now(),
    );
    // A player who never heard the first answer may have added or corrected their address since.
    if (isRepeat && contact)
      await database.write(player, (sql) =>
        saveContact(sql, { board: board.name, player }, contact, Date.now()),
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
        board.kind === 'all' && board.endsAt === null
          ? 'This board keeps its replays closed.'
          : "This replay opens once its period's tickets have expired.",
      );
    return context.text(replayOf(entry));
  });

  return routes;
}
