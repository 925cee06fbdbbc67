/** The routes of one board, as in docs/leaderboard-api.md. */
import * as v from 'valibot';
import { OPTION_NAMES } from '../core/options.js';

/** Milliseconds. */
const PATIENCE = 15_000;
const LONGEST_RETRY_AFTER = 10 * 60_000;

/** Only the names of run options get through, since they become properties of the game. */
const OPTIONS = v.object({
  ...v.entriesFromList(OPTION_NAMES, v.nullable(v.union([v.string(), v.number()]))),
  seed: v.string(),
  // Tickets that were stored, and servers that were installed, before there was this option.
  players: v.optional(v.number(), 1),
});
const BOARD = v.object({
  game: v.string(),
  rules: v.number(),
  options: OPTIONS,
  // A page and its server are updated apart, and the first server gives none of these three.
  longestSeconds: v.optional(v.number(), 30 * 60),
  longestSeed: v.optional(v.number(), Infinity),
  needsToken: v.optional(v.boolean()),
  closesAt: v.nullable(v.string()),
  period: v.picklist(['day', 'week', 'month', 'all']),
  // Nor these, which are for contests.
  state: v.optional(v.picklist(['upcoming', 'open', 'ended']), 'open'),
  startsAt: v.nullish(v.string()),
  endsAt: v.nullish(v.string()),
  standsAt: v.nullish(v.string()),
  contact: v.nullish(v.object({ consent: v.string() })),
  anySeed: v.boolean(),
  openReplays: v.boolean(),
  previous: v.nullable(v.object({ date: v.string(), standsAt: v.string() })),
});
const TICKET = v.object({
  ticket: v.string(),
  rules: v.number(),
  options: OPTIONS,
  expiresAt: v.string(),
});
const PLACE = v.object({ id: v.string(), rank: v.number(), score: v.number() });
const HELD = v.object({ id: v.string(), score: v.number(), held: v.literal(true) });
const ANSWER = v.union([HELD, PLACE]);
const SCORES = v.object({
  total: v.number(),
  entries: v.array(v.object({ ...PLACE.entries, name: v.string() })),
});
const ERROR = v.object({ error: v.object({ code: v.string() }) });

export type BoardInfo = v.InferOutput<typeof BOARD>;
export type Ticket = v.InferOutput<typeof TICKET>;
/** The player's entry, or a run that is stored but waits for review. */
export type Answer = v.InferOutput<typeof ANSWER>;
export type Scores = v.InferOutput<typeof SCORES>;

/** Who a player is: an account's token, or else the key that this browser holds for their name. */
export interface Credentials {
  token?: string;
  playerKey?: string;
}

function authorization(token: string | undefined): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export class ServerBusy extends Error {
  /** In milliseconds; 0 where the server named no time. */
  readonly retryAfter: number;

  constructor(retryAfter: number) {
    super('The server is busy.');
    this.retryAfter = retryAfter;
  }
}

/** The server has answered no, and would do so again. Any other error is worth another try. */
export class Refused extends Error {
  readonly code: string;

  constructor(code: string) {
    super(code);
    this.code = code;
  }
}

export class Client {
  readonly address: URL;
  /** Milliseconds by which the server's clock is ahead of the visitor's. */
  #skew = 0;

  constructor(address: URL) {
    this.address = new URL(address.pathname.replace(/\/+$/, ''), address);
  }

  get now(): number {
    return Date.now() + this.#skew;
  }

  async board(): Promise<BoardInfo> {
    const board = await this.#json(BOARD, '');
    // Here `closesAt` tells periods apart, and this board has only one, wherever its end is moved.
    return board.period === 'all' ? { ...board, closesAt: null } : board;
  }

  ticket({ token, playerKey }: Credentials): Promise<Ticket> {
    // With no `Content-Type`, the browser needs no preflight request.
    const body = playerKey && JSON.stringify({ playerKey });
    return this.#json(TICKET, '/tickets', { method: 'POST', headers: authorization(token), body });
  }

  scores(query: Record<string, string>): Promise<Scores> {
    return this.#json(SCORES, `/scores?${new URLSearchParams(query)}`);
  }

  submit(score: object, { token, playerKey }: Credentials): Promise<Answer> {
    const headers = { 'Content-Type': 'application/json', ...authorization(token) };
    const body = JSON.stringify({ ...score, playerKey });
    return this.#json(ANSWER, '/scores', { method: 'POST', headers, body });
  }

  async replay(id: string): Promise<string> {
    const address = new URL(`../scores/${encodeURIComponent(id)}/replay`, this.address);
    return (await this.#fetch(address.href)).text();
  }

  async #json<Value>(
    shape: v.GenericSchema<unknown, Value>,
    path: string,
    request?: RequestInit,
  ): Promise<Value> {
    return v.parse(shape, await (await this.#fetch(this.address.href + path, request)).json());
  }

  async #fetch(address: string, request?: RequestInit): Promise<Response> {
    const response = await fetch(address, { ...request, signal: AbortSignal.timeout(PATIENCE) });
    const time = Date.parse(response.headers.get('Date') ?? '');
    if (time) this.#skew = time - Date.now();
    if (response.ok) return response;
    if (response.status === 429 || response.status >= 500)
      throw new ServerBusy(this.#retryAfter(response));
    throw new Refused(v.parse(ERROR, await response.json()).error.code);
  }

  /** The header is a number of seconds, or a date. */
  #retryAfter({ headers }: Response): number {
    const given = headers.get('Retry-After') ?? '';
    const wait = 1000 * Number(given) || Date.parse(given) - this.now || 0;
    return Math.min(Math.max(wait, 0), LONGEST_RETRY_AFTER);
  }
}
