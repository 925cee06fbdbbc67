import type { BoardView } from './board.js';
import { Refused, type BoardInfo, type Client } from './client.js';
import { Retry } from './retry.js';
import { Tables, type OwnRuns } from './tables.js';

/** Milliseconds. */
const REFRESH_EVERY = 60_000;

interface LoaderHost {
  isWanted(): boolean;
  own: OwnRuns;
  /** The board's description has come. Its tables follow. */
  described(board: BoardInfo): void;
  /** `isCurrent` tells that the tables were fetched after the last `invalidate`. */
  loaded(isCurrent: boolean): void;
}

/** Keeps a board's description and tables up to date, with one refresh under way at a time. */
export class BoardLoader {
  readonly tables: Tables;
  board: BoardInfo | undefined;
  state: BoardView['state'] = 'loading';

  readonly #client: Client;
  readonly #host: LoaderHost;
  readonly #retry = new Retry(() => this.refresh());
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isLoading = false;
  #isInvalid = false;

  constructor(client: Client, host: LoaderHost) {
    this.#client = client;
    this.#host = host;
    this.tables = new Tables(client);
  }

  get next(): BoardView['next'] {
    if (!this.board || this.board.state === 'ended') return undefined;
    const { state, startsAt, closesAt, endsAt } = this.board;
    const time = state === 'upcoming' ? startsAt : (closesAt ?? endsAt);
    if (!time) return undefined;
    const label = state === 'upcoming' ? 'opens' : time === endsAt ? 'ends' : 'resets';
    const at = Date.parse(time);
    return { label, at, after: at - this.#client.now };
  }

  /** Joins the refresh that is under way, if there is one. */
  refresh(): void {
    if (!this.#isLoading && !this.#retry.isAskedToWait && this.#host.isWanted()) void this.#load();
  }

  /** The board is known to have changed, so a refresh that is under way will not do. */
  invalidate(): void {
    this.#isInvalid = true;
    this.refresh();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#retry.cancel();
  }

  async #load(): Promise<void> {
    this.stop();
    [this.#isLoading, this.#isInvalid] = [true, false];
    try {
      this.board = await this.#client.board();
      if (this.state === 'noBoard') this.state = 'loading';
      this.#host.described(this.board);
      await this.tables.refresh(this.board, this.#host.own);
      this.state = 'shown';
      this.#retry.reset();
      // The server's clock is known only to the second.
      const untilNext = Math.max(this.next?.after ?? Infinity, 0) + 1000;
      this.#timer = setTimeout(() => this.refresh(), Math.min(REFRESH_EVERY, untilNext));
    } catch (error) {
      this.state = error instanceof Refused ? 'noBoard' : 'offline';
      this.#retry.schedule(error);
    }
    this.#isLoading = false;
    this.#host.loaded(this.state === 'shown' && !this.#isInvalid);
    if (this.#isInvalid) this.refresh();
  }
}
