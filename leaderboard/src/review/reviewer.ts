/** Checks stored runs against the pilots. The database is the queue, so a restart loses none. */
import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { ReplayClaims } from 'arcade-elements/headless';
import type { Board } from '../board.js';
import type { Database } from '../database/database.js';
import { lease, nextUnchecked, release, storeVerdict, type RunKey } from '../database/reviews.js';
import { SHOWN, WAITING, type Entry } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import { ReplayThreads, type Fault } from '../replay-threads.js';
import { VisitorQueue } from '../visitor-queue.js';
import { ENOUGH_EVIDENCE } from './pilots.js';

/** For the background, and as many again for runs whose players wait for an answer. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 3);
const TWO_MINUTES = 7200;
const WHILE_PLAYERS_WAIT = {
  inAll: 8 * TWO_MINUTES * THREADS,
  perVisitor: 4 * TWO_MINUTES * THREADS,
  least: 600,
};
/** Milliseconds for which an answer waits for a check. The element waits longer than this. */
const PATIENCE = 8000;
/** Milliseconds between looks for runs that another instance, or an earlier start, has left. */
const POLL_INTERVAL = 5000;

type Run = RunKey & Pick<Entry, 'replay'>;

/** Each change of input is at most one piece of evidence, so a run with few needs no thread. */
export function isTooShortToJudge(claims: ReplayClaims): boolean {
  const spans = claims.inputs()[Symbol.iterator]();
  for (let count = 0; count < ENOUGH_EVIDENCE; count++) if (spans.next().done) return true;
  return false;
}

export class Reviewer {
  readonly #database: Database;
  readonly #boards: Board[];
  readonly #onError: (error: Error) => void;
  readonly #threads = new ReplayThreads('review', 2 * THREADS);
  readonly #urgent = new VisitorQueue(WHILE_PLAYERS_WAIT, THREADS);
  readonly #loops = new Set<Promise<void>>();
  readonly #poll = setInterval(() => this.wake(), POLL_INTERVAL).unref();
  #hasNews = false;
  #isClosed = false;

  constructor(database: Database, boards: Iterable<Board>, onError: (error: Error) => void) {
    this.#database = database;
    this.#boards = [...boards];
    this.#onError = onError;
    this.wake();
  }

  /** Resolves once a waiting run has its verdict, or when it is plain that this will take a while. */
  async checkNow(board: Board, run: Run, ticks: number, visitor: string): Promise<void> {
    let isAnswered = false;
    const checking = this.#urgent.add(visitor, ticks, () =>
      this.#check(board, run, () => isAnswered),
    );
    if (!checking) {
      await this.#database.write(run.player, (sql) => release(sql, run, Date.now()));
      return this.wake();
    }
    const patience = setTimeout(PATIENCE, undefined, { ref: false });
    await Promise.race([checking.catch((error) => this.#report(error)), patience]);
    isAnswered = true;
  }

  /** Goes on with the runs that no player is waiting for. */
  wake(): void {
    this.#hasNews = true;
    if (this.#isClosed || this.#loops.size >= THREADS) return;
    const loop: Promise<void> = this.#checkAll()
      .catch((error) => this.#report(error))
      .finally(() => this.#loops.delete(loop));
    this.#loops.add(loop);
  }

  /** A check that is under way is dropped, and done again after the next start. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#poll);
    await this.#threads.close();
    await Promise.all(this.#loops);
  }

  async #checkAll(): Promise<void> {
    while (this.#hasNews && !this.#isClosed) {
      this.#hasNews = false;
      const next = await this.#next();
      if (!next) continue;
      const [board, run] = next;
      const isOurs = await this.#database.write(run.player, (sql) => lease(sql, run, Date.now()));
      this.wake();
      if (isOurs) await this.#check(board, run, () => true);
    }
  }

  /** Waiting runs come first. Boards take turns, so that a flood on one does not stop another. */
  async #next(): Promise<[Board, Entry] | undefined> {
    const boards = this.#boards;
    for (const hidden of [WAITING, SHOWN]) {
      for (const board of [...boards]) {
        const run = await this.#database.read((sql) =>
          nextUnchecked(sql, board.name, hidden, Date.now()),
        );
        if (!run) continue;
        boards.push(...boards.splice(boards.indexOf(board), 1));
        return [board, run];
      }
    }
    return undefined;
  }

  async #check(board: Board, run: Run, isIdKnown: () => boolean): Promise<void> {
    const reason = board.hasReview ? await this.#faultOf(board, run) : undefined;
    if (this.#isClosed) return;
    await this.#database.write(run.player, (sql) => storeVerdict(sql, run, reason, isIdKnown()));
  }

  /** A run that breaks its check is held, since it would break it again. */
  async #faultOf({ game, source }: Board, { replay }: Run): Promise<Fault> {
    try {
      if (this.#isClosed) return undefined;
      return await this.#threads.play(source, game.inspect(replay, { maxTicks: Infinity }));
    } catch (cause) {
      this.#report(new Error('A run could not be checked, and is held.', { cause }));
      return 'It could not be checked. The server has logged why.';
    }
  }

  /** Requests and `/health` tell of a database that is down. Its runs are checked once it is back. */
  #report(error: Error): void {
    if (!this.#isClosed && !(error instanceof Refusal)) this.#onError(error);
  }
}
