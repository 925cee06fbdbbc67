/** The routes from which the admin page reads. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { digger } from 'arcade-elements/headless';
import { Board } from '../dist/board.js';
import { Database } from '../dist/database/database.js';
import { BANNED, HELD, HIDDEN, REPLACED, SHOWN, WAITING } from '../dist/database/schema.js';
import { ADMIN, assertRefused, CONFIG, NOON, open } from './support.mjs';

/** Stores entries of the board `daily` as they are given, each with its name as its id. */
export async function storeEntries(address, entries) {
  const { optionsHash: options } = new Board('daily', { game: digger }, CONFIG.boards.daily);
  const usual = { board: 'daily', period: '2031-03-05', options, hidden: SHOWN, replay: '' };
  const database = await Database.open(address, [], assert.ifError);
  await database.write('fill', async (sql) => {
    // So that the day's seed is the same in every run of a test.
    await sql.updateTable('arcade_secrets').set({ value: 'fixed' }).execute();
    for (const [at, { contact, ...given }] of entries.entries()) {
      const own = { id: given.name, player: `key:${given.name}`, seniority: -NOON * 1000 - at };
      const row = { ...usual, ...own, score: 1, ...given };
      await sql.insertInto('arcade_entries').values(row).execute();
      const address = { board: row.board, player: row.player, contact, consent: '', given_at: 0 };
      if (contact) await sql.insertInto('arcade_contacts').values(address).execute();
    }
  });
  await database.close();
}

const ENTRIES = [
  ...Array.from({ length: 52 }, (_, at) => ({ name: `p${at + 1}`, score: 100 - (at >> 1) })),
  { name: 'Held', hidden: HELD, reason: 'Why.', real_seconds: 61, contact: 'Held@example.com' },
  { name: 'HeldOld', hidden: HELD, options: 'zzz', score: 2 },
  { name: 'Waiting', hidden: WAITING, check_after: NOON + 1e9 },
  { name: '100%_off', hidden: HIDDEN },
  { name: 'Banned', hidden: BANNED },
  { name: 'Replaced', hidden: REPLACED, player: 'key:Held' },
  { name: 'Old', options: '0' },
  { name: 'Past', period: '2031-03-01', hidden: HELD, player: 'key:Held' },
  { name: 'Older', period: '2031-02-27' },
  { name: 'OtherKind', period: 'all', hidden: HELD },
];

export function adminListTests(newDatabase) {
  async function openFilled(test) {
    const database = await newDatabase();
    await storeEntries(database, ENTRIES);
    const server = await open(test, database, { adminToken: 'sesame' });
    return { ...server, read: async (route) => (await server.get(`/admin/${route}`, ADMIN)).body };
  }
  const idsIn = ({ entries }) => entries.map(({ id }) => id).join();

  it('lists boards, their periods, and pages of entries for the operator alone', async (test) => {
    const { read, get, post } = await openFilled(test);
    const { boards } = await read('boards');
    assert.deepEqual(boards[0].periods, [
      { date: '2031-03-05', held: 2, finalAt: '2031-03-06T00:12:00.000Z' },
      { date: '2031-03-01', held: 1, finalAt: '2031-03-02T00:12:00.000Z' },
      { date: '2031-02-27', held: 0, finalAt: '2031-02-28T00:12:00.000Z' },
    ]);
    assert.deepEqual(boards[2].periods, [{ date: null, held: 0, finalAt: null }]);

    const list = (query) => read(`boards/daily/entries?${query}`);
    const held = await list('status=held');
    const counts = { ranked: 52, held: 2, waiting: 1, hidden: 1, banned: 1, 'other-options': 1 };
    assert.deepEqual([held.counts, idsIn(held)], [counts, 'HeldOld,Held']);
    const { reason, contact, realSeconds, status } = held.entries[1];
    assert.deepEqual(
      [reason, contact, realSeconds, status],
      ['Why.', 'Held@example.com', 61, 'held'],
    );
    assert.equal(idsIn(await list('status=other-options')), 'Old');
    assert.equal(idsIn(await list('status=held&date=2031-03-01')), 'Past');
    assert.equal((await list('')).entries.length, 50);
    const rest = (await list('offset=50')).entries.map(({ rank, name }) => `${rank} ${name}`);
    assert.deepEqual(rest, ['51 p51', '52 p52']);

    for (const query of ['status=replaced', 'offset=-1', 'date=soon'])
      assertRefused(await get(`/admin/boards/daily/entries?${query}`, ADMIN), 400, 'bad-request');
    for (const route of ['boards', 'bans', 'boards/daily/entries'])
      assertRefused(await get(`/admin/${route}`), 401, 'unauthorized');
    assertRefused(await post('/admin/boards/daily/search', { text: 'p' }), 401, 'unauthorized');
  });

  it('finds entries by name, id, player or contact, and lists bans', async (test) => {
    const { read, post } = await openFilled(test);
    const search = (text) => post('/admin/boards/daily/search', { text }, ADMIN);
    for (const [text, ids] of [
      [' held@EXAMPLE.com\n', 'Held,Past'],
      ['Ada L. <held@example.com>', 'Held,Past'],
      ['mailto:held＠example.com\u200b', 'Held,Past'],
      ['key:Held', 'Held,Past'],
      ['Older', 'Older'],
      ['P5', 'p5,p50,p51,p52'],
      ['%', '100%_off'],
      ['_', '100%_off'],
      ['Replaced', ''],
    ])
      assert.equal(idsIn((await search(text)).body), ids, text);
    for (const text of [' ', 'a\0', 'a'.repeat(1001)])
      assertRefused(await search(text), 400, 'bad-request');

    for (const route of ['p1/ban', 'p2/ban', 'p2/erase'])
      await post(`/admin/players/${route}`, '', ADMIN);
    assert.deepEqual((await read('bans')).bans, [
      { player: 'key:p1', name: 'p1' },
      { player: 'key:p2', name: null },
    ]);
  });
}
