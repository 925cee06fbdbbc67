/** The admin routes. The token stays in this object, since the page may share its origin's storage with a host's. */
import type { AdminBoard, AdminEntries, AdminEntry, List } from '../src/admin-answers.js';

/** Milliseconds. */
const PATIENCE = 30_000;

export type Action = 'approve' | 'hide' | 'show' | 'ban' | 'unban' | 'erase';

/** One period of one board. */
export interface Place {
  board: string;
  date: string | null;
}

export interface Ban {
  player: string;
  name: string | null;
}

export interface Draw {
  id: string;
  drawnAt: string;
  minScore: number;
  candidates: number;
  held: number;
  winners: { id: string; name: string; score: number; contact: string | null }[];
}

export class WrongToken extends Error {
  constructor() {
    super('That is not this server’s ADMIN_TOKEN.');
  }
}

const queryOf = ({ date }: Place, more: Record<string, string> = {}): URLSearchParams =>
  new URLSearchParams({ ...(date && { date }), ...more });

export class Client {
  readonly #routes: string;
  readonly #token: string;

  constructor(routes: string, token: string) {
    this.#routes = routes;
    this.#token = token;
  }

  async boards(): Promise<AdminBoard[]> {
    return (await this.#json<{ boards: AdminBoard[] }>('boards')).boards;
  }

  async bans(): Promise<Ban[]> {
    return (await this.#json<{ bans: Ban[] }>('bans')).bans;
  }

  entries(place: Place, status: List, offset: number): Promise<AdminEntries> {
    const query = queryOf(place, { status, offset: String(offset) });
    return this.#json(`boards/${place.board}/entries?${query}`);
  }

  async search({ board, date }: Place, text: string): Promise<AdminEntry[]> {
    const body = { date: date ?? undefined, text };
    return (await this.#json<{ entries: AdminEntry[] }>(`boards/${board}/search`, body)).entries;
  }

  async draws(place: Place): Promise<Draw[]> {
    const route = `boards/${place.board}/draws?${queryOf(place)}`;
    return (await this.#json<{ draws: Draw[] }>(route)).draws;
  }

  draw({ board, date }: Place, minScore: number, winners: number): Promise<Draw> {
    return this.#json(`boards/${board}/draws`, { date: date ?? undefined, minScore, winners });
  }

  /** `target` is an entry's id, or a player for the actions that are about one. */
  async act(action: Action, target: string): Promise<void> {
    const things = ['ban', 'unban', 'erase'].includes(action) ? 'players' : 'scores';
    await this.#json(`${things}/${encodeURIComponent(target)}/${action}`, {});
  }

  async replay(id: string): Promise<string> {
    return (await this.#fetch(`scores/${encodeURIComponent(id)}/replay`)).text();
  }

  async csv(place: Place): Promise<Blob> {
    return (await this.#fetch(`boards/${place.board}/scores.csv?${queryOf(place)}`)).blob();
  }

  async #json<Answer>(route: string, body?: object): Promise<Answer> {
    return (await this.#fetch(route, body)).json();
  }

  async #fetch(route: string, body?: object): Promise<Response> {
    if (/[^\x20-\xff]/.test(this.#token))
      throw new Error('The token holds a character that a browser cannot send.');
    // Only until the answer begins, so that a long export can finish.
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), PATIENCE);
    const response = await fetch(this.#routes + route, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${this.#token}`, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: waiting.signal,
    })
      .catch(() => Promise.reject(new Error('The server cannot be reached. Try again.')))
      .finally(() => clearTimeout(timer));
    if (response.ok) return response;
    const answer: { error?: { code: string; message: string } } = await response
      .json()
      .catch(() => ({}));
    if (answer.error?.code === 'unauthorized') throw new WrongToken();
    throw new Error(answer.error?.message ?? `The server answered ${response.status}. Try again.`);
  }
}
