/** What happens to a run that a pilot played, or that is a copy. How they are told is tested apart. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { digger, Input } from 'arcade-elements/headless';
import { Board } from '../dist/board.js';
import { Database } from '../dist/database/database.js';
import { command } from './programs.mjs';
import { ADMIN, assertRefused, MINUTE, namesIn, open } from './support.mjs';

const BOARD = { game: 'digger-game', period: 'all', timeLimit: 59, startLives: 9 };
const config = { boards: { a: BOARD, b: { ...BOARD, review: false } }, requestsPerMinute: 1e6 };

function played(seed, act) {
  const run = digger.start({ ...BOARD, seed });
  while (!run.over) run.step(act(run));
  return { replay: run.exportReplay({ player: 'human' }), score: run.score };
}

function byPilot(seed) {
  const pilot = digger.pilot({ skill: 'basic' });
  return played(seed, (run) => pilot.act(run));
}

/** Drives in circles, and holds each key for an uneven time. */
function byHand(seed) {
  const turns = [Input.Up, Input.Left, Input.Up, Input.Right, Input.Down, Input.Right, Input.Left];
  let [turn, until] = [-1, 0];
  return played(seed, ({ tick }) => {
    if (tick >= until) until = tick + 12 + ((++turn * 17) % 37);
    return turns[turn % turns.length];
  });
}

async function openContest(test, database, options) {
  const server = await open(test, database, { config, adminToken: 'sesame', ...options });
  async function request(name, { replay }, board = 'a') {
    const { ticket } = await server.ticket(board);
    server.wait(MINUTE);
    return { ticket, name, replay, playerKey: `secret of ${name}` };
  }
  async function exported() {
    const { body } = await server.get('/admin/boards/a/scores.csv', ADMIN);
    const lines = body.trimEnd().split('\r\n').slice(1);
    return lines.map((line) => line.split(',')).filter(([, name]) => name !== 'Filler');
  }
  const statuses = async () => (await exported()).map((row) => `${row[1]} ${row[6]}`);
  return {
    ...server,
    request,
    exported,
    statuses,
    sendRun: async (name, run, board = 'a') => server.send(await request(name, run, board), board),
    names: async () => namesIn(await server.table('', 'a')),
    act: (route) => server.post(`/admin/${route}`, '', ADMIN),
    async checked() {
      while (/waiting|unchecked/.test(await statuses())) await setTimeout(20);
    },
  };
}

/** A hundred entries that no test's run can beat. */
async function fillTop(address) {
  const { optionsHash: options } = new Board('a', { game: digger }, BOARD);
  const rows = Array.from({ length: 100 }, (_, at) => ({
    ...{ id: `id${at}`, board: 'a', period: 'all', options, player: `key:${at}`, name: 'Filler' },
    ...{ score: 1e6, seniority: -at, hidden: 0, replay: '' },
  }));
  const database = await Database.open(address, [], assert.ifError);
  await database.write('fill', (sql) => sql.insertInto('arcade_entries').values(rows).execute());
  await database.close();
}

export function reviewTests(newDatabase) {
  const [cheat, honest] = [byPilot('one'), byHand('one')];

  it("holds a pilot's run, keeps the player's entry, and ranks the run once approved", async (test) => {
    const database = await newDatabase();
    const { sendRun, request, send, table, get, exported, statuses, checked } = await openContest(
      test,
      database,
    );
    await sendRun('Ada', honest);
    await checked();
    const body = await request('Ada', cheat);
    const { status, body: held } = await send(body, 'a');
    assert.deepEqual([status, held], [202, { id: held.id, score: cheat.score, held: true }]);
    await checked();
    for (const again of [await send(body, 'a'), await sendRun('Ada', cheat)])
      assert.deepEqual([again.status, again.body], [202, held]);
    const scores = async () => (await table('', 'a')).entries.map(({ score }) => score);
    assert.deepEqual(await scores(), [honest.score]);
    assertRefused(await get(`/scores/${held.id}/replay`), 404, 'not-found');
    assert.deepEqual(await statuses(), ['Ada ranked', 'Ada held']);
    assert.match((await exported())[1].join(), /^,Ada,.*,held,.*basic pilot.*,60,$/);

    assert.equal(command('approve', held.id, '--database', database).status, 0);
    assert.deepEqual([await scores(), await statuses()], [[cheat.score], ['Ada approved']]);
    assert.equal((await table(`around=${held.id}`, 'a')).total, 1);
  });

  it('holds one run under ten keys for all but the first, even if they arrive together', async (test) => {
    const { request, send, table, checked, statuses } = await openContest(
      test,
      await newDatabase(),
    );
    const bodies = [];
    for (let key = 0; key < 10; key++) bodies.push(await request(`P${key}`, honest));
    await Promise.all(bodies.map((body) => send(body, 'a')));
    await checked();
    assert.equal((await table('', 'a')).total, 1);
    assert.equal((await statuses()).filter((each) => each.endsWith('held')).length, 9);
  });

  it('holds nothing on a board with no review', async (test) => {
    const { sendRun } = await openContest(test, await newDatabase());
    for (const name of ['Ada', 'Bo']) assert.equal((await sendRun(name, cheat, 'b')).status, 201);
  });

  it('shows a run below the top 100 at once, and puts the earlier one back if it is held', async (test) => {
    const database = await newDatabase();
    await fillTop(database);
    const { sendRun, table, checked, statuses } = await openContest(test, database);
    const { body: first } = await sendRun('Ada', honest);
    assert.equal(first.rank, 101);
    await sendRun('Ada', cheat);
    await sendRun('Bo', byPilot('two'));
    await checked();
    assert.deepEqual((await statuses()).sort(), ['Ada held', 'Ada ranked', 'Bo held']);
    const { total, entries } = await table(`around=${first.id}&limit=1`, 'a');
    assert.deepEqual([total, entries], [101, [{ ...first, name: 'Ada' }]]);
  });

  it('neither loses nor shows the runs of a flood, over a restart', async (test) => {
    const database = await newDatabase();
    const first = await openContest(test, database);
    const bodies = [];
    for (let at = 0; at < 16; at++) bodies.push(await first.request(`P${at}`, byPilot(`s${at}`)));
    bodies.push(await first.request('Ada', honest));
    const answers = await Promise.all(bodies.map((body) => first.send(body, 'a')));
    assert.deepEqual(new Set(answers.slice(0, -1).map(({ status }) => status)), new Set([202]));
    assert.doesNotMatch(await first.names(), /P/);
    await first.app.close();

    first.wait(MINUTE);
    const second = await openContest(test, database);
    await second.checked();
    assert.deepEqual([await second.names(), (await second.statuses()).length], ['1Ada', 17]);
  });

  it('lets the operator reject a held run, and approves none of a banned player', async (test) => {
    const { sendRun, act, names, statuses, checked } = await openContest(test, await newDatabase());
    const { id } = (await sendRun('Ada', cheat)).body;
    await checked();
    assertRefused(await act(`scores/${id}/show`), 409, 'conflict', /Approve/);
    await act(`players/${id}/ban`);
    assertRefused(await act(`scores/${id}/approve`), 409, 'conflict', /banned/);
    await act(`players/${id}/unban`);
    assert.equal(await names(), '');
    await act(`scores/${id}/hide`);
    assert.deepEqual(await statuses(), []);
    assertRefused(await sendRun('Ada', cheat), 410, 'removed');
  });

  it("forgets an erased player's moves", async (test) => {
    const { sendRun, act, names, checked } = await openContest(test, await newDatabase());
    await act(`players/${(await sendRun('Ada', honest)).body.id}/erase`);
    await sendRun('Bo', honest);
    await checked();
    assert.equal(await names(), '1Bo');
  });

  it('holds the pilot of a game that is given as an object', async (test) => {
    const { sendRun, statuses, checked } = await openContest(test, await newDatabase(), {
      games: [digger],
    });
    await sendRun('Ada', honest);
    await sendRun('Bo', cheat);
    await checked();
    assert.deepEqual(await statuses(), ['Ada ranked', 'Bo held']);
  });
}
