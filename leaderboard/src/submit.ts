/** A score's way from a request to the table. Every cheap check comes before the replay is played. */
import { availableParallelism } from 'node:os';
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
import { keepForReview, runsOf } from './database/reviews.js';
import { HELD, SHOWN, WAITING, type Sql } from './database/schema.js';
import { isReplayError, OPTION_NAMES, type RunOptions } from './games.js';
import { Refusal } from './refusal.js';
import { ReplayThreads } from './replay-threads.js';
import { fingerprintsOf } from './review/copies.js';
import { isTooShortToJudge, type Reviewer } from './review/reviewer.js';
import { digestOf } from './secrets.js';
import { readTicket, type Ticket } from './tickets.js';
import { VisitorQueue } from './visitor-queue.js';

const THREADS = Math.min(availableParallelism(), 4);
/** So that a thread has its next replays at hand while the main one waits for the disk. */
const TASKS_PER_THREAD = 4;
const WAITING_TICKS = { inAll: 10_000_000, perVisitor: 2_000_000, least: 3600 };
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

/** A run that is stored, but is held or still waits for its check. */
export interface Held {
  id: string;
  score: number;
  held: true;
}

export interface SubmitResult {
  /** Unless the run is held, the player's entry, which may be an earlier and better run's. */
  answer: Place | Held;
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

/** Gives the run's `hidden` if it is stored. */
async function store(
  within: Sql,
  board: Board,
  run: NewEntry,
  claims: ReplayClaims,
  ticket: Ticket,
): Promise<number | undefined> {
  if (!board.hasReview) return (await keepIfBest(within, run)) ? SHOWN : undefined;
  // Once a period's tickets have expired, its seed is never played again.
  const expiresAt = board.kind === 'all' ? null : ticket.expiresAt;
  const fingerprints = { digests: fingerprintsOf(claims), expiresAt };
  return keepForReview(within, run, fingerprints, isTooShortToJudge(claims), Date.now());
}

async function answerFor(database: Sql, run: NewEntry): Promise<Place | Held> {
  const held = (await runsOf(database, run)).find(
    ({ hidden, replay }) => (hidden === HELD || hidden === WAITING) && replay === run.replay,
  );
  if (held) return { id: held.id, score: held.score, held: true };
  const place = await placeOfPlayer(database, run);
  if (!place) throw new Refusal('removed', 'This entry has been removed.');
  return place;
}

export class Submissions {
  readonly #database: Database;
  readonly #reviewer: Reviewer;
  readonly #threads = new ReplayThreads('verify', THREADS, TASKS_PER_THREAD);
  readonly #queue = new VisitorQueue(WAITING_TICKS, THREADS * TASKS_PER_THREAD);
  /** By ticket, so that sending one many times at once does not get many replays played. */
  readonly #inProgress = new Map<string, Promise<unknown>>();

  constructor(database: Database, reviewer: Reviewer) {
    this.#database = database;
    this.#reviewer = reviewer;
  }

  async submit(board: Board, given: Submission, now: number): Promise<SubmitResult> {
    // Taken at once, since the threads may finish replays in any order.
    const seniority = seniorityAt(now);
    const secret = await this.#database.secret();
    const ticket = readTicket(given.ticket, board, secret);
    const period = board.periodAt(ticket.issuedAt);
    const claims = readClaims(board, given.replay);
    checkClaims(claims, board, board.optionsIn(period, secret), now - ticket.issuedAt);

    const { player, name, visitor } = given;
    const { score, text: replay } = claims;
    const real_seconds = Math.round((now - ticket.issuedAt) / 1000);
    const entry = {
      ...board.tableIn(period),
      player,
      name,
      score,
      replay,
      seniority,
      real_seconds,
    };
    const request = digestOf(JSON.stringify([player, name, replay]));
    let stored: number | undefined;

    const earlier = await this.#oneAtATime(ticket, async () => {
      const earlier = await this.#database.read((sql) => checkEntry(sql, ticket, entry));
      if (earlier) return earlier;
      if (now > ticket.expiresAt) throw new Refusal('ticket-expired', 'This ticket has expired.');
      const playing = this.#queue.add(visitor, claims.ticks, () =>
        this.#threads.play(board.source, claims),
      );
      if (!playing)
        throw new Refusal('busy', 'Too many runs are waiting to be checked. Try again soon.');
      const fault = await playing;
      if (fault) {
        await this.#database.write(player, (sql) => useTicket(sql, ticket, INVALID_RUN + request));
        throw new Refusal('mismatch', fault);
      }
      // Under the player's lock, which a ban also takes. One may have come while the replay played.
      const other = await this.#database.write(player, async (sql) => {
        const earlier =
          (await checkEntry(sql, ticket, entry)) ?? (await useTicket(sql, ticket, request));
        if (earlier) return earlier;
        stored = await store(sql, board, entry, claims, ticket);
        if (stored !== SHOWN && given.rename) await rename(sql, entry);
        await saveContact(sql, entry, given.contact, now);
        return undefined;
      });
      if (stored === WAITING) await this.#reviewer.checkNow(board, entry, claims.ticks, visitor);
      else if (stored === SHOWN && board.hasReview) this.#reviewer.wake();
      return other;
    });

    if (earlier === INVALID_RUN + request)
      throw new Refusal('mismatch', 'This replay does not come to what it claims.');
    if (earlier && earlier !== request)
      throw new Refusal('ticket-used', 'This ticket was used for another run.');
    const answer = await this.#database.read((sql) => answerFor(sql, entry));
    return {
      answer,
      isRepeat: earlier !== undefined,
      storedBytes: stored === undefined ? 0 : replay.length,
    };
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#inProgress.values());
    await this.#threads.close();
  }

  #oneAtATime<Result>({ id }: Ticket, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.#inProgress.get(id) ?? Promise.resolve()).then(work, work);
    this.#inProgress.set(id, turn);
    return turn.finally(() => this.#inProgress.get(id) === turn && this.#inProgress.delete(id));
  }
}
