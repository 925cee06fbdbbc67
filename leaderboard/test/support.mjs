import assert from 'node:assert/strict';
import { digger } from 'arcade-elements/headless';
import sinon from 'sinon';
import { writeNumber, writeText } from '../../dist/core/replay/digits.js';
import { seal } from '../../dist/core/replay/envelope.js';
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

/** A well-sealed replay of Digger that claims whatever it is told to. */
export function forged(
  { seed, timeLimit },
  { levels = '', score = 25, ticks = 60, inputs = [0, ticks] } = {},
) {
  const fields = [
    'digger-game',
    digger.rules,
    seed,
    0,
    1,
    3,
    timeLimit ?? 0,
    levels,
    0,
    0,
    score,
    ticks,
  ];
  const write = (field) => (typeof field === 'string' ? writeText(field) : writeNumber(field));
  return seal(1, [...fields, ...inputs].map(write).join(''));
}

export const ADMIN = { Authorization: 'Bearer sesame' };

/** Calls routes through a `fetch`, and gives each answer's status, headers and body. */
export function clientOf(fetch, base = 'http://scores.test') {
  async function call(method, route, body, headers) {
    const text =
      typeof body === 'object' && !(body instanceof Uint8Array) ? JSON.stringify(body) : body;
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
  // A test that starts the server again goes on with the same clock.
  const clock =
    Date.clock ??
    sinon.useFakeTimers({ now: NOON, toFake: ['Date', 'setInterval', 'clearInterval'] });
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
  const from = (address) => clientOf((request) => app.fetch(request, { address }));
  const client = from('192.0.2.1');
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
  return { ...client, app, from, clock, errors, wait, prepare, send, enter };
}

export function assertRefused({ status, body }, expectedStatus, code, message = /./) {
  assert.deepEqual([status, body.error?.code], [expectedStatus, code]);
  assert.match(body.error.message, message);
}

export const namesIn = ({ entries }) => entries.map(({ rank, name }) => `${rank}${name}`).join(' ');
