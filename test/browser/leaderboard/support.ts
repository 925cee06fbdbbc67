/** A game with its leaderboard, and a server in the page. `test/site` has the real server. */
import { fixture } from '@open-wc/testing';
import { award } from '../../../src/core/sim.js';
import { digger } from '../../../src/headless.js';
import '../../../src/index.js';
import { simOf } from '../support/inputs.js';
import { find, frames, replace, textOf, until } from '../support/page.js';

export const HOUR = 3_600_000;
export const REMOTE = 'src="/boards/a"';

export async function mountPair(gameAttributes = '', attributes = '') {
  const page = await fixture('<div></div>');
  page.innerHTML = `<digger-game id="g" no-demo ${gameAttributes}></digger-game>
    <arcade-leaderboard for="g" ${attributes}></arcade-leaderboard>`;
  const [game, board] = page.children;
  game.style.height ||= '400px';
  game.scrollIntoView();
  await frames();
  return { page, board, game };
}

/** Begins a run that scores so many points on its first tick, and then stands still. */
export async function startWith({ game }, points) {
  replace(
    simOf('digger-game'),
    'step',
    (state, _, events) => state.score || !points || award(state, events, points, 'emerald'),
  );
  game.scrollIntoView();
  await frames();
  game.restart();
  await until(() => game.tick > 0 && game.score === points);
}

export async function finishWith(pair, points) {
  await startWith(pair, points);
  pair.game.end();
  await frames();
}

export const says = (element, text) => until(() => textOf(element).includes(text), text);

export const formOf = ({ game, board }) => find(game, '.name-form') ?? find(board, '.name-form');

export async function typeName(pair, name) {
  const input = formOf(pair).querySelector('input');
  input.value = name;
  input.dispatchEvent(new Event('input', { bubbles: true }));
  await frames(1);
}

export async function giveName(pair, name) {
  await typeName(pair, name);
  formOf(pair).requestSubmit();
  await frames();
}

export const namesOf = (board) =>
  [...board.shadowRoot.querySelectorAll('bdi')].map((cell) => cell.textContent).join(' ');

const refusal = (status, code) => [status, { error: { code } }];

/** Its day closes in three hours by its own clock, which is a day ahead of the page's. */
export function fakeServer(changes = {}) {
  const began = Date.now() + 24 * HOUR;
  const server = {
    ...{ day: 1, now: began, rules: digger.rules, timeLimit: 60, longestSeconds: 1800 },
    /** Each request as "METHOD route", and the body of each score. */
    ...{ requests: [], posts: [] },
    /** By player. */
    entries: new Map(),
    /** A test may set a promise to wait for, a function that fails requests, or a `[status, code]`. */
    ...{ delay: undefined, fails: () => false, ticketRefusal: undefined, scoreRefusal: undefined },
    /** More fields for the board's description. */
    info: {},
    /** While this is set, runs wait for review. `approve` ranks the last. */
    ...{ holds: false, approve: undefined },
    ...changes,
  };
  const closes = () => 24 * server.day - 21;
  const iso = (hours) => new Date(began + hours * HOUR).toISOString();
  const settings = () => ({
    rules: server.rules,
    options: {
      ...{ seed: `day ${server.day}`, pace: 'standard', startStage: 1, startLives: 3 },
      ...{ timeLimit: server.timeLimit, levels: null },
    },
  });
  const ranked = () =>
    [...server.entries.values()]
      .sort((one, other) => other.score - one.score)
      .map(({ id, name, score }, at) => ({ id, name, score, rank: at + 1 }));

  function enter({ playerKey, name, replay, ...rest }, headers) {
    server.posts.push({ playerKey, name, headers, ...rest });
    if (server.scoreRefusal) return refusal(...server.scoreRefusal);
    const player = playerKey ?? headers.Authorization;
    const { score } = digger.inspect(replay);
    if (server.holds) {
      const id = `e${server.posts.length}`;
      server.approve = () => server.entries.set(player, { id, score, replay, name });
      return [202, { id, score, held: true }];
    }
    const before = server.entries.get(player);
    const entry =
      before?.score >= score ? before : { id: `e${server.posts.length}`, score, replay };
    server.entries.set(player, { ...entry, name });
    return [201, ranked().find(({ id }) => id === entry.id)];
  }

  const routes = {
    'GET /boards/a': () => [
      200,
      {
        ...settings(),
        ...{ game: 'digger-game', period: 'day', anySeed: false, openReplays: true },
        ...{ closesAt: iso(closes()), longestSeconds: server.longestSeconds },
        needsToken: server.needsToken,
        previous: server.winners ? { date: 'before', standsAt: iso(closes() - 23) } : null,
        ...server.info,
      },
    ],
    'POST /boards/a/tickets': () =>
      server.ticketRefusal
        ? refusal(...server.ticketRefusal)
        : [
            201,
            { ...settings(), ticket: `t${server.requests.length}`, expiresAt: iso(closes() + 1) },
          ],
    'GET /boards/a/scores': ({ searchParams }) => {
      const entries = searchParams.has('date') ? server.winners : ranked();
      const around = searchParams.get('around');
      const page = around ? entries.filter(({ id }) => id === around) : entries.slice(0, 10);
      if (around && page.length === 0) return refusal(404, 'not-found');
      return [200, { total: entries.length, entries: page }];
    },
    'POST /boards/a/scores': (_, { body, headers }) => enter(JSON.parse(body), headers),
  };

  replace(window, 'fetch', async (address, request = {}) => {
    const url = new URL(address);
    const route = `${request.method ?? 'GET'} ${url.pathname}`;
    server.requests.push(route);
    await server.delay;
    if (server.fails(route)) throw new TypeError('Failed to fetch');
    const headers = { Date: new Date(server.now).toUTCString() };
    const owner = [...server.entries.values()].find(({ id }) => route.endsWith(`/${id}/replay`));
    if (owner) return new Response(owner.replay, { headers });
    const [status, json] = routes[route]?.(url, request) ?? refusal(404, 'not-found');
    return Response.json(json, { status, headers });
  });
  return server;
}
