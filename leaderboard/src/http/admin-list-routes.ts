/** The routes from which the admin page reads. `adminRoutes` checks the token for them. */
import { Hono } from 'hono';
import * as v from 'valibot';
import { LISTS, type AdminBoard, type AdminPeriod } from '../admin-answers.js';
import type { Board } from '../board.js';
import { bannedPlayers, findEntries, pageOfList, tablesOf } from '../database/admin-lists.js';
import { rankedTable } from '../database/ranking.js';
import type { Sql } from '../database/schema.js';
import { lookOf, titleOf } from '../pages/built-in-games.js';
import { hasClosed, isoOf, type Period } from '../periods.js';
import { readShape, wholeNumber } from '../shape.js';
import { badRequest, bodyOf } from './body.js';
import { boardIn, type Service } from './service.js';

const DATE = v.optional(v.pipe(v.string(), v.trim()));

const PAGE = v.object({
  date: DATE,
  status: v.optional(v.picklist(LISTS), 'ranked'),
  offset: v.pipe(v.optional(v.string(), '0'), v.transform(Number), wholeNumber(0, 1e9)),
});

const SEARCH = v.object({
  date: DATE,
  text: v.pipe(
    v.string(),
    v.maxLength(1000, 'Expected at most 1,000 characters'),
    v.trim(),
    v.normalize('NFC'),
    v.nonEmpty('Expected a text'),
  ),
});

/** Working a period out in a time zone is slow, and a daily board soon has hundreds. */
const knownPeriods = new WeakMap<Board, Map<string, Period | undefined>>();

function periodNamed(board: Board, key: string): Period | undefined {
  const known = knownPeriods.get(board) ?? new Map<string, Period | undefined>();
  knownPeriods.set(board, known);
  if (!known.has(key)) known.set(key, board.periodNamed(key));
  return known.get(key);
}

async function periodsOf(sql: Sql, board: Board, now: number): Promise<AdminPeriod[]> {
  const heldIn = new Map([[board.periodOn(undefined, now).key, 0]]);
  for (const { period, held } of await tablesOf(sql, board.name))
    heldIn.set(period, (heldIn.get(period) ?? 0) + held);
  return [...heldIn].flatMap(([key, held]) => {
    const period = periodNamed(board, key);
    // Entries from before a change of the board's `period` may be in none that it has now.
    if (period?.key !== key) return [];
    return { date: board.kind === 'all' ? null : key, held, finalAt: isoOf(board.finalAt(period)) };
  });
}

export function adminListRoutes(service: Service): Hono {
  const { database } = service;
  const routes = new Hono();

  routes.get('/boards', async (context) => {
    const boards: AdminBoard[] = [];
    for (const board of service.boards.values())
      boards.push({
        name: board.name,
        title: titleOf(board),
        game: board.tag,
        period: board.kind,
        canWatch: lookOf(board) !== undefined,
        periods: await database.read((sql) => periodsOf(sql, board, Date.now())),
      });
    return context.json({ boards });
  });

  routes.get('/boards/:board/entries', async (context) => {
    const board = boardIn(service, context);
    const { date, status, offset } = readShape(PAGE, context.req.query(), badRequest);
    const period = board.periodOn(date, Date.now());
    const page = await database.read(async (sql) => {
      const ranked = await rankedTable(sql, board.tableIn(period), hasClosed(period, Date.now()));
      return pageOfList(sql, ranked, status, offset);
    });
    return context.json(page);
  });

  // A POST, because the text may be a contact address, which must not reach a proxy's log.
  routes.post('/boards/:board/search', async (context) => {
    const board = boardIn(service, context);
    const { date, text } = await bodyOf(context, SEARCH);
    if (text.includes('\0')) throw badRequest('text holds a NUL.');
    const table = board.tableIn(board.periodOn(date, Date.now()));
    return context.json({ entries: await database.read((sql) => findEntries(sql, table, text)) });
  });

  routes.get('/bans', async (context) =>
    context.json({ bans: await database.read(bannedPlayers) }),
  );

  return routes;
}
