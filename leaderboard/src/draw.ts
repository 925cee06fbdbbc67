/** The prize draw: winners picked at random among a period's ranked players. */
import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import type { Board } from './board.js';
import { inboxOf } from './contact.js';
import type { Database } from './database/database.js';
import {
  entrantsIn,
  lockDraws,
  saveDraw,
  type Draw,
  type Entrant,
  type Winner,
} from './database/draws.js';
import { rankedTable } from './database/ranking.js';
import { HELD, SHOWN } from './database/schema.js';
import { hasClosed, isoOf } from './periods.js';
import { Refusal } from './refusal.js';
import { randomId } from './secrets.js';
import { wholeNumber } from './shape.js';

/** Strict, because a misspelt field would give a draw by other rules, and draws are kept. */
export const DRAW_REQUEST = v.strictObject({
  date: v.optional(v.pipe(v.string(), v.trim())),
  minScore: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
  winners: v.optional(wholeNumber(1, 1000), 1),
});

/** The best entry of each inbox. A board that asks for no address has only players to go by. */
function candidatesAmong(entrants: Entrant[], board: Board, minScore: number): Winner[] {
  const chances = new Map<string, Winner>();
  for (const { id, player, name, score, contact, hidden } of entrants) {
    if (hidden !== SHOWN || score < minScore) continue;
    if (contact === null && board.consent !== undefined) continue;
    const key = contact === null ? player : inboxOf(contact);
    if (!chances.has(key)) chances.set(key, { id, player, name, score, contact });
  }
  return [...chances.values()];
}

function pick(candidates: Winner[], count: number): Winner[] {
  const left = [...candidates];
  const next = (): Winner => left.splice(randomInt(left.length), 1)[0];
  return Array.from({ length: Math.min(count, left.length) }, next);
}

/** Draws and stores the result. It refuses while a check could still change who is ranked. */
export function drawWinners(
  database: Database,
  board: Board,
  { date, minScore, winners }: v.InferOutput<typeof DRAW_REQUEST>,
  now: number,
): Promise<Draw> {
  const period = board.periodOn(date, now);
  return database.write('draw', async (sql) => {
    await lockDraws(sql);
    const table = await rankedTable(sql, board.tableIn(period), hasClosed(period, now));
    const entrants = await entrantsIn(sql, table);
    const held = entrants.filter(({ hidden }) => hidden === HELD).length;
    const unchecked = entrants.filter((run) => run.hidden !== HELD && run.check_after !== null);
    if (unchecked.length > 0)
      throw new Refusal(
        'conflict',
        `Nothing was drawn, because runs are still to be checked: ${unchecked.length}. Keep the server running, and try again soon. Runs held for review: ${held}.`,
      );
    const candidates = candidatesAmong(entrants, board, minScore);
    if (candidates.length === 0) {
      const who = board.consent === undefined ? 'ranked player' : 'ranked player with an address';
      throw new Refusal(
        'conflict',
        `Nothing was drawn, because no ${who} scored ${Math.max(minScore, 1)} or more in the period ${period.key}. Runs held for review: ${held}.`,
      );
    }
    const draw = {
      id: randomId(),
      period: period.key,
      drawnAt: isoOf(now)!,
      minScore,
      candidates: candidates.length,
      held,
      winners: pick(candidates, winners),
    };
    await saveDraw(sql, board.name, draw);
    return draw;
  });
}
