/** The routes of one board, as in docs/leaderboard.md. */
import * as v from 'valibot';

/** Milliseconds. */
const PATIENCE = 15_000;

const OPTIONS = v.object({
  seed: v.string(),
  pace: v.string(),
  startStage: v.number(),
  startLives: v.number(),
  timeLimit: v.nullable(v.number()),
  levels: v.nullable(v.string()),
});
const BOARD = v.object({
  game: v.string(),
  closesAt: v.nullable(v.string()),
  period: v.picklist(['day', 'week', 'all']),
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
const SCORES = v.object({
  total: v.number(),
  entries: v.array(v.object({ ...PLACE.entries, name: v.string() })),
});
const ERROR = v.object({ error: v.object({ code: v.string() }) });

export type BoardInfo = v.InferOutput<typeof BOARD>;
export type Ticket = v.InferOutput<typeof TICKET>;
export type Scores = v.InferOutput<typeof SCORES>;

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

  board(): Promise<BoardInfo> {
    return this.#json(BOARD, '');
  }

  ticket(): Promise<Ticket> {
    return this.#json(TICKET, '/tickets', { method: 'POST' });
  }

  scores(query: Record<string, string>): Promise<Scores> {
    return this.#json(SCORES, `/scores?${new URLSearchParams(query)}`);
  }

  submit(body: object, token: string): Promise<v.InferOutput<typeof PLACE>> {
    const headers = {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    return this.#json(PLACE, '/scores', { method: 'POST', headers, body: JSON.stringify(body) });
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
    if (response.status === 429 || response.status >= 500) throw new Error('The server is busy.');
    throw new Refused(v.parse(ERROR, await response.json()).error.code);
  }
}
