/** A score's way from a request to the table. Every cheap check comes before the replay is played. */
import type { ReplayClaims } from 'arcade-elements/headless';
import { LONGEST_SEED, type Board } from './board.js';
import { saveContact, type Contact } from './database/contacts.js';
import type { Database } from './database/database.js';
import {
  checkEntry,
  keepIfBest,
  placeOfPlayer,
  rename,
  seniorityAt,
  useTicket,
  type NewEntry,
  type Place,
} from './database/entries.js';
import { isReplayError, OPTION_NAMES, type RunOptions } from './games.js';
import { Refusal } from './refusal.js';
import { ReplayQueue } from './replay-queue.js';
import { digestOf } from './secrets.js';
import { readTicket, type Ticket } from './tickets.js';

const TICKS_A_SECOND = 60;
const GRACE_SECONDS = 2;
/** Before a request's digest, on a ticket whose replay proved false. */
const INVALID_RUN = 'false ';

export interface Submission {
  ticket: string;
  /** As it is shown. */
  name: string;
  replay: string;
  player: string;
  /** The player's entry takes the name even if the run is no better. */
  rename: boolean;
  /** Whose share of the queue it uses. */
  visitor: string;
  contact: Contact | undefined;
}

export interface SubmitResult {
  /** The player's entry as it then stands, which may be an earlier and better run's. */
  place: Place;
  isRepeat: boolean;
  storedBytes: number;
}

function readClaims(board: Board, replay: string): ReplayClaims {
  try {
    return board.game.inspect(replay, { maxTicks: board.longestSeconds * TICKS_A_SECOND });
  } catch (error) {
    throw isReplayError(error) ? new Refusal(error.code, error.message) : error;
  }
}

/** Throws for a run that could not be ranked even if all that it claims were true. */
function checkClaims(
  run: ReplayClaims,
  board: Board,
  options: RunOptions,
  ticketAge: number,
): void {
  const wanted = { ...options, rules: board.rules, ...(board.takesAnySeed && { seed: run.seed }) };
  const other = ['rules' as const, ...OPTION_NAMES].find((name) => run[name] !== wanted[name]);
  if (other) throw new Refusal('other-options', `This run's ${other} is not the board's.`);
  if (board.takesAnySeed && run.seed.length > LONGEST_SEED)
    throw new Refusal('other-options', `This run's seed is over ${LONGEST_SEED} characters.`);
  if (run.player !== 'human') throw new Refusal('not-human', 'An AI has played in this run.');
  if (run.score === 0 || run.ticks === 0) throw new Refusal('no-score', 'This run has no score.');
  if (run.ticks / TICKS_A_SECOND > ticketAge / 1000 + GRACE_SECONDS)
    throw new Refusal('too-soon', 'This run is longer than its ticket is old.');
}

export class Submissions {
  readonly #database: Database;
  readonly #replays = new ReplayQueue();
  /** By ticket, so that sending one many times at once does not get many replays played. */
  readonly #inProgress = new Map<string, Promise<unknown>>();

  constructor(database: Database) {
    this.#database = database;
  }

  async submit(board: Board, given: Submission, now: number): Promise<SubmitResult> {
    // Taken at once, since the threads may finish replays in any order.
    const seniority = seniorityAt(now);
    const secret = await this.#database.secret();
    const ticket = readTicket(given.ticket, board, secret);
    const period = board.periodAt(ticket.issuedAt);
    const claims = readClaims(board, given.replay);
    checkClaims(claims, board, board.optionsIn(period, secret), now - ticket.issuedAt);

    const { player, name } = given;
    const { score, text: replay } = claims;
    const entry = { ...board.tableIn(period), player, name, score, replay };
    const request = digestOf(JSON.stringify([player, name, replay]));
    let isKept = false;

    const earlier = await this.#oneAtATime(ticket, async () => {
      const earlier = await this.#database.read((sql) => checkEntry(sql, ticket, entry));
      if (earlier) return earlier;
      if (now > ticket.expiresAt) throw new Refusal('ticket-expired', 'This ticket has expired.');
      const fault = await this.#replays.play(board.source, claims, given.visitor);
      if (fault) {
        await this.#database.write(player, (sql) => useTicket(sql, ticket, INVALID_RUN + request));
        throw new Refusal('mismatch', fault);
      }
      // Under the player's lock, which a ban also takes. One may have come while the replay played.
      return this.#database.write(player, async (sql) => {
        const earlier =
          (await checkEntry(sql, ticket, entry)) ?? (await useTicket(sql, ticket, request));
        if (earlier) return earlier;
        isKept = await keepIfBest(sql, entry, seniority);
        if (!isKept && given.rename) await rename(sql, entry);
        await saveContact(sql, entry, given.contact, now);
        return undefined;
      });
    });

    if (earlier === INVALID_RUN + request)
      throw new Refusal('mismatch', 'This replay does not come to what it claims.');
    if (earlier && earlier !== request)
      throw new Refusal('ticket-used', 'This ticket was used for another run.');
    const place = await this.#placeOf(entry);
    return { place, isRepeat: earlier !== undefined, storedBytes: isKept ? replay.length : 0 };
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#inProgress.values());
    await this.#replays.close();
  }

  async #placeOf(entry: NewEntry): Promise<Place> {
    const place = await this.#database.read((sql) => placeOfPlayer(sql, entry));
    if (!place) throw new Refusal('removed', 'This entry has been removed.');
    return place;
  }

  #oneAtATime<Result>({ id }: Ticket, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.#inProgress.get(id) ?? Promise.resolve()).then(work, work);
    this.#inProgress.set(id, turn);
    return turn.finally(() => this.#inProgress.get(id) === turn && this.#inProgress.delete(id));
  }
}
