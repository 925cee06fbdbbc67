import { Refused, type BoardInfo, type Client, type Credentials, type Ticket } from './client.js';
import { Retry } from './retry.js';

const HOUR = 60 * 60_000;
/** An older spare is swapped, so that on a board that never closes no run outlasts its ticket. */
const FRESH_FOR = HOUR;

export interface HeldTicket extends Ticket {
  /** By the server's clock. */
  takenAt: number;
}

type Settings = Pick<Ticket, 'rules' | 'options'>;

export function hasSettingsOf(board: BoardInfo, { rules, options }: Settings): boolean {
  const wanted = { ...board.options, ...(board.anySeed && { seed: options.seed }) };
  const isSame = ([name, value]: [string, unknown]): boolean =>
    Reflect.get(options, name) === value;
  return rules === board.rules && Object.entries(wanted).every(isSame);
}

/** A ticket does not name its period, but it expires within hours of that period's end. */
function isFor(board: BoardInfo, ticket: Ticket): boolean {
  if (board.state !== 'open') return false;
  const after = board.closesAt ? Date.parse(ticket.expiresAt) - Date.parse(board.closesAt) : 0;
  return after >= 0 && after < 24 * HOUR && hasSettingsOf(board, ticket);
}

interface TicketsHost {
  credentials(): Credentials;
  /** Nothing is requested for a hidden page, or with no game to play. */
  isWanted(): boolean;
  answered(): void;
}

/** Keeps a ticket in hand before each run, so that play never waits for the network. */
export class Tickets {
  /** What the last answer said of the player. */
  refusal: 'banned' | 'unauthorized' | undefined;
  hasFailed = false;

  readonly #client: Client;
  readonly #host: TicketsHost;
  readonly #retry = new Retry(() => this.request());
  #spare: HeldTicket | undefined;
  #isFetching = false;

  constructor(client: Client, host: TicketsHost) {
    this.#client = client;
    this.#host = host;
  }

  hasSpareFor(board: BoardInfo): boolean {
    const spare = this.#spare;
    return !!spare && isFor(board, spare) && Date.parse(spare.expiresAt) > this.#client.now;
  }

  /** The spare has other options or another period, so one of the two is out of date. */
  contradicts(board: BoardInfo): boolean {
    return board.state === 'open' && !!this.#spare && !isFor(board, this.#spare);
  }

  take(board: BoardInfo): HeldTicket | undefined {
    if (!this.hasSpareFor(board)) return undefined;
    const spare = this.#spare;
    this.#spare = undefined;
    return spare;
  }

  /** An abandoned run's ticket serves again. */
  putBack(ticket: HeldTicket): void {
    this.#spare ??= ticket;
  }

  /** Requests a ticket unless a good one is in hand. */
  ensure(board: BoardInfo | undefined): void {
    const isFresh = !!this.#spare && this.#client.now - this.#spare.takenAt < FRESH_FOR;
    const isGood = isFresh && (!board || this.hasSpareFor(board));
    if (!isGood && this.refusal !== 'banned') this.request();
  }

  /** The answer also tells whether the player is banned, and whether the board has changed. */
  request(): void {
    if (!this.#isFetching && !this.#retry.isAskedToWait && this.#host.isWanted())
      void this.#fetch();
  }

  stop(): void {
    this.#retry.cancel();
  }

  async #fetch(): Promise<void> {
    const credentials = this.#host.credentials();
    this.#isFetching = true;
    this.#retry.cancel();
    try {
      const ticket = await this.#ticketFor(credentials);
      this.#spare = ticket && { ...ticket, takenAt: this.#client.now };
      this.hasFailed = false;
      this.#retry.reset();
    } catch (error) {
      // The board's own description tells the player of its dates.
      this.hasFailed = !(error instanceof Refused && error.code === 'not-open');
      if (!(error instanceof Refused)) this.#retry.schedule(error);
    }
    this.#isFetching = false;
    if (credentials.token !== this.#host.credentials().token) this.request();
    this.#host.answered();
  }

  async #ticketFor(credentials: Credentials): Promise<Ticket | undefined> {
    try {
      const ticket = await this.#client.ticket(credentials);
      this.refusal = undefined;
      return ticket;
    } catch (error) {
      const code = error instanceof Refused && error.code;
      if (code !== 'banned' && code !== 'unauthorized') throw error;
      this.refusal = code;
      // With a ticket that names nobody, a score can wait until its player has signed in.
      return code === 'banned' ? undefined : this.#client.ticket({});
    }
  }
}
