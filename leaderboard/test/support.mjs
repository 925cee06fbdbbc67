import assert from 'node:assert/strict';
import { digger } from 'arcade-elements/headless';
import sinon from 'sinon';
import { createLeaderboard } from '../dist/index.js';

export const NOON = Date.parse('2031-03-05T12:00Z');
export const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

export const CONFIG = {
  requestsPerMinute: 1e6,
  boards: {
    daily: { game: 'digger-game', period: 'day', timeLimit: 120 },
    weekly: { game: 'digger-game', period: 'week', pace: 'relaxed', openReplays: true },
    any: { game: 'digger-game', period: 'all' },
    fixed: { game: 'digger-game', period: 'all', seed: 'one' },
  },
};

/** The basic pilot's run, up to its `awards`th award. */
export function play(options, awards = 1, player = 'human') {
  const [run, pilot] = [digger.start(options), digger.pilot({ skill: 'basic' })];
  for (let left = awards; left > 0;)
    if (run.step(pilot.act(run)).some(({ type }) => type === 'score')) left--;
  return { replay: run.exportReplay({ player }), score: run.score, ticks: run.tick };
}

/** Calls routes through a `fetch`, and gives each answer's status, headers and body. */
export function clientOf(fetch, base = 'http://scores.test') {
  async function call(method, route, body, headers) {
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    const response = await fetch(new Request(base + route, { method, body: text, headers }));
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const read = isJson ? await response.json() : await response.text();
    return { status: response.status, headers: response.headers, body: read };
  }
  const get = (route, headers) => call('GET', route, undefined, headers);
  const post = (route, body, headers) => call('POST', route, body, headers);
  return {
    call,
    get,
    post,
    ticket: async (board = 'daily') => (await post(`/boards/${board}/tickets`)).body,
    table: async (query = '', board = 'daily') =>
      (await get(`/boards/${board}/scores?${query}`)).body,
  };
}

/** A leaderboard on a clock that the test moves, from noon on a Wednesday. */
export async function open(test, database, options = {}) {
  const clock = sinon.useFakeTimers({
    now: NOON,
    toFake: ['Date', 'setInterval', 'clearInterval'],
  });
  test.after(() => clock.restore());
  const errors = [];
  const given = {
    config: CONFIG,
    adminToken: '',
    jwtSecret: '',
    onError: (error) => errors.push(error),
  };
  const app = await createLeaderboard({ ...given, database, ...options });
  test.after(() => app.close());
  const client = clientOf(app.fetch);
  const wait = (time) => clock.setSystemTime(Date.now() + time);

  /** A sound request for a run that has been played and not yet sent. */
  async function prepare(name, awards = 1, board = 'daily') {
    const { ticket, options } = await client.ticket(board);
    const { replay, score, ticks } = play(options, awards);
    wait(Math.ceil(ticks / 60) * SECOND);
    return { options, score, body: { ticket, name, replay, playerKey: `secret of ${name}` } };
  }
  const send = (body, board = 'daily', headers = undefined) =>
    client.post(`/boards/${board}/scores`, body, headers);
  async function enter(name, awards, board) {
    const { status, body } = await send((await prepare(name, awards, board)).body, board);
    assert.equal(status, 201, JSON.stringify(body));
    return body;
  }
  return { ...client, app, clock, errors, wait, prepare, send, enter };
}

export function assertRefused({ status, body }, expectedStatus, code, message = /./) {
  assert.deepEqual([status, body.error?.code], [expectedStatus, code]);
  assert.match(body.error.message, message);
}

export const namesIn = ({ entries }) => entries.map(({ rank, name }) => `${rank}${name}`).join(' ');
