/** A score's way from a request to the table. */
import type { Board } from './board.js';
import type { Database } from './database/database.js';
import { enter, placeOfPlayer, requestFor, type Place } from './database/entries.js';
import { readName } from './names.js';
import { bareReplay, scoreOf } from './referee.js';
import { Refusal } from './refusal.js';
import { digestOf } from './secrets.js';
import { readTicket } from './tickets.js';

export interface Submission {
  ticket: string;
  name: string;
  replay: string;
  player: string;
}

/** Gives the player's entry as it then stands, which may be an earlier and better run's. */
export async function submit(
  database: Database,
  board: Board,
  given: Submission,
  now: number,
): Promise<{ place: Place; isRepeat: boolean }> {
  const secret = await database.secret();
  const ticket = readTicket(given.ticket, board, secret);
  const period = board.periodAt(ticket.issuedAt);
  const owner = { board: board.name, period: period.key, player: given.player };
  const [name, replay] = [readName(given.name), bareReplay(given.replay)];
  const request = digestOf(JSON.stringify([given.player, name, replay]));

  // Asked first, so that a used ticket costs no playing.
  let earlier = await database.use((sql) => requestFor(sql, ticket));
  if (!earlier) {
    if (now > ticket.expiresAt) throw new Refusal('ticket-expired', 'This ticket has expired.');
    const age = (now - ticket.issuedAt) / 1000;
    const score = scoreOf(replay, board, board.optionsIn(period, secret), age);
    const run = { ...owner, name, score, replay };
    const obstacle = await database.commit((sql) => enter(sql, ticket, request, run, now));
    if (obstacle.isBanned) throw new Refusal('banned', 'This player is banned.');
    earlier = obstacle.earlier;
  }
  if (earlier && earlier !== request)
    throw new Refusal('ticket-used', 'This ticket was used for another run.');
  const place = await database.use((sql) => placeOfPlayer(sql, owner));
  if (!place) throw new Refusal('removed', 'This entry has been removed.');
  return { place, isRepeat: earlier !== undefined };
}
