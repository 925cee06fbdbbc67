/**
 * Answers `<arcade-leaderboard>` inside the page, since a static Storybook has no server. It plays
 * each replay to find its score, but checks no tickets, signs nobody in and stores nothing.
 */
import { optionsOf } from '../src/core/options.js';
import { deepMiner, digger, justDig, qbert, type Game } from '../src/headless.js';
import { randomId } from '../src/leaderboard/stored.js';
import { sampleReplayOf } from './replay-stories.js';

interface Entry {
  id: string;
  player: string;
  name: string;
  score: number;
  replay: string;
}
interface Sent {
  name: string;
  replay: string;
  playerKey: string;
}

const GAMES: Record<string, Game<unknown, unknown>> = {
  'digger-game': digger,
  'qbert-game': qbert,
  'deep-miner': deepMiner,
  'just-dig': justDig,
};
const ROOT = new URL('mock-server/', location.href).href;
const LONGEST_NAME = 24;
const DAY = 24 * 60 * 60_000;

const refusal = (status: number, code: string): Response =>
  Response.json({ error: { code } }, { status });

/** A board that never closes, and begins with two runs by the built-in pilots. */
class MockBoard {
  readonly #game: Game<unknown, unknown>;
  /** Best first. */
  entries: Entry[] = [];

  constructor(game: Game<unknown, unknown>) {
    this.#game = game;
    for (const skill of ['basic', 'rookie'] as const)
      this.enter({
        name: `Sample (${skill} AI)`,
        playerKey: skill,
        replay: sampleReplayOf(game, skill),
      });
  }

  describe(): object {
    const sample = this.#game.inspect(this.entries[0].replay);
    return {
      game: sample.game,
      rules: sample.rules,
      options: optionsOf(sample),
      period: 'all',
      closesAt: null,
      previous: null,
      anySeed: false,
      openReplays: true,
      needsToken: false,
    };
  }

  ticket(): object {
    const expiresAt = new Date(Date.now() + DAY).toISOString();
    return { ...this.describe(), ticket: randomId(), expiresAt };
  }

  scores(query: URLSearchParams): object {
    const limit = Number(query.get('limit'));
    const rows = this.entries.map(({ id, name, score }, at) => ({ id, rank: at + 1, name, score }));
    const middle = rows.findIndex(({ id }) => id === query.get('around'));
    const first = Math.max(middle - Math.floor(limit / 2), 0);
    return { total: rows.length, entries: rows.slice(first, first + limit) };
  }

  /** Each player has one entry, their best. */
  enter({ name, replay, playerKey: player }: Sent): Response {
    if (!name || [...name].length > LONGEST_NAME) return refusal(400, 'bad-name');
    const { score } = this.#game.verify(replay);
    const before = this.entries.find((each) => each.player === player);
    const best = before && before.score >= score ? before : { id: randomId(), score, replay };
    const entry = { ...best, player, name };
    const others = this.entries.filter((each) => each !== before);
    this.entries = [...others, entry].sort((one, other) => other.score - one.score);
    const rank = this.entries.indexOf(entry) + 1;
    return Response.json({ id: entry.id, rank, score: entry.score }, { status: 201 });
  }
}

const boards = new Map<string, MockBoard>();

function answer(url: URL, { method, body }: RequestInit = {}): Response {
  const [kind, name, route] = url.href.slice(ROOT.length).split(/[/?]/);
  if (kind === 'scores') {
    const entry = [...boards.values()]
      .flatMap(({ entries }) => entries)
      .find(({ id }) => id === name);
    return entry ? new Response(entry.replay) : refusal(404, 'not-found');
  }
  if (!Object.hasOwn(GAMES, name)) return refusal(404, 'not-found');
  const board = boards.get(name) ?? new MockBoard(GAMES[name]);
  boards.set(name, board);
  if (!route) return Response.json(board.describe());
  if (route === 'tickets') return Response.json(board.ticket(), { status: 201 });
  if (method === 'POST') return board.enter(JSON.parse(body as string));
  return Response.json(board.scores(url.searchParams));
}

const realFetch = window.fetch.bind(window);

export const mockBoardFor = (tag: string): string => `${ROOT}boards/${tag}`;

/** Any other address is fetched as ever. It is never stopped, since a hidden story goes on asking. */
export function startMockServer(): void {
  window.fetch = async (address, request) =>
    String(address).startsWith(ROOT)
      ? answer(new URL(String(address)), request)
      : realFetch(address, request);
}
