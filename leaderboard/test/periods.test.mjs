/** Periods in time zones, and the config and commands for contests. No database has a part in these. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLeaderboard } from '../dist/index.js';
import { periodAt } from '../dist/periods.js';
import { command, newFile, startServer } from './programs.mjs';
import { HOUR } from './support.mjs';

test('a period follows its zone through daylight saving', () => {
  for (const [kind, zone, time, key, opensAt, hours] of [
    ['day', 'Europe/Berlin', '2025-03-30T12:00Z', '2025-03-30', '2025-03-29T23:00Z', 23],
    ['day', 'Europe/Berlin', '2025-10-26T22:59Z', '2025-10-26', '2025-10-25T22:00Z', 25],
    ['week', 'America/New_York', '2025-03-10T03:59Z', '2025-03-03', '2025-03-03T05:00Z', 167],
    ['month', 'Asia/Kolkata', '2024-01-31T18:30Z', '2024-02-01', '2024-01-31T18:30Z', 29 * 24],
    ['week', 'UTC', '2025-01-01T00:00Z', '2024-12-30', '2024-12-30T00:00Z', 168],
    // Here midnight is skipped, and then comes twice.
    ['day', 'America/Havana', '2024-03-10T12:00Z', '2024-03-10', '2024-03-10T05:00Z', 23],
    ['day', 'America/Havana', '2024-11-03T12:00Z', '2024-11-03', '2024-11-03T04:00Z', 25],
  ]) {
    const start = Date.parse(opensAt);
    const period = { key, opensAt: start, closesAt: start + hours * HOUR };
    for (const each of [Date.parse(time), start, period.closesAt - 1])
      assert.deepEqual(periodAt(kind, each, zone), period);
  }
});

test("a bad field of a contest's config is named", async () => {
  const database = `file:${newFile('db')}`;
  for (const [fields, message] of [
    [{ timeZone: 'Berlin' }, /boards\.a\.timeZone: Expected an IANA/],
    [{ startsAt: '09:00' }, /boards\.a\.startsAt must be an ISO time/],
    [{ endsAt: '2031-02-30T09:00' }, /boards\.a\.endsAt must be an ISO time/],
    [{ startsAt: '2031-03-05', endsAt: '2031-03-05' }, /boards\.a\.endsAt must be later/],
    [{ contact: {} }, /boards\.a\.contact\.consent is missing/],
    [{ contact: { consent: ' ' } }, /boards\.a\.contact\.consent/],
    [{ title: 'a\0' }, /boards\.a\.title/],
    [{ review: 'no' }, /boards\.a\.review/],
    [{ period: 'month', seed: 'x' }, /boards\.a\.seed/],
  ]) {
    const config = { boards: { a: { game: 'just-dig', period: 'day', ...fields } } };
    await assert.rejects(createLeaderboard({ config, database }), message);
  }
  const config = { keepReplaysDays: -1 };
  await assert.rejects(createLeaderboard({ config, database }), /keepReplaysDays/);
});

test('the server prints where to play, and how to open the admin page', async (context) => {
  const { url, printed, kill } = await startServer({
    config: {},
    database: `file:${newFile('db')}`,
  });
  context.after(kill);
  assert.ok(printed.includes(`${url}/boards/just-dig/play\n`));
  assert.match(printed, /\/admin, set ADMIN_TOKEN/);
});

test('copy says which address is wrong', () => {
  assert.match(command('copy').stderr, /--to must be a postgres/);
  assert.match(command('copy', '--to', 'postgres://').stderr, /no database at leaderboard\.db/);
});
