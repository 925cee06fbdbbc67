import assert from 'node:assert/strict';
import { it } from 'node:test';
import { command, configFile } from './programs.mjs';
import { ADMIN, assertRefused, CONFIG, HOUR, namesIn, open, play } from './support.mjs';

export function operatorTests(newDatabase) {
  it('has no routes for the operator while no token is set', async (test) => {
    const { post } = await open(test, await newDatabase());
    for (const Authorization of ['Bearer ', 'Bearer undefined'])
      assertRefused(await post('/admin/scores/x/hide', '', { Authorization }), 404, 'not-found');
  });

  it('lets the operator hide, ban, erase and read', async (test) => {
    const { enter, prepare, send, table, post, get } = await open(test, await newDatabase(), {
      adminToken: 'sesame',
    });
    const act = async (route) => (await post(`/admin/${route}`, '', ADMIN)).body.entries;
    const [ada, bo] = [await enter('Ada', 3), await enter('Bo', 2), await enter('Bo', 1, 'any')];
    for (const headers of [undefined, { Authorization: 'Bearer guess' }])
      assertRefused(await post(`/admin/scores/${ada.id}/hide`, '', headers), 401, 'unauthorized');

    await act(`scores/${ada.id}/hide`);
    assert.deepEqual([namesIn(await table()), (await table()).total], ['1Bo', 1]);
    assert.equal(namesIn(await table(`around=${bo.id}`)), '1Bo');
    assertRefused(await get(`/scores/${ada.id}/replay`), 404, 'not-found');
    assert.match((await get(`/admin/scores/${ada.id}/replay`, ADMIN)).body, /^ArcR/);
    await act(`scores/${ada.id}/show`);
    assert.equal(namesIn(await table()), '1Ada 2Bo');

    assert.equal(await act(`players/${bo.id}/ban`), 2);
    assertRefused(await send((await prepare('Bo', 5)).body), 403, 'banned');
    assert.deepEqual([namesIn(await table()), (await table('', 'any')).total], ['1Ada', 0]);
    assert.equal(await act(`players/${bo.id}/unban`), 2);
    assert.deepEqual(
      [namesIn(await table(`around=${bo.id}`)), (await table()).total],
      ['1Ada 2Bo', 2],
    );

    assert.equal(await act(`players/${bo.id}/erase`), 2);
    assert.deepEqual([(await table()).total, (await table('', 'any')).total], [1, 0]);
    assertRefused(await get(`/admin/scores/${bo.id}/replay`, ADMIN), 404, 'not-found');
  });

  it('says so when a player is mistyped', async (test) => {
    const { post } = await open(test, await newDatabase(), { adminToken: 'sesame' });
    for (const action of ['ban', 'unban', 'erase'])
      for (const who of ['key:typo', 'user:typo', 'typo'])
        assertRefused(await post(`/admin/players/${who}/${action}`, '', ADMIN), 404, 'not-found');
  });

  it('does not take a hidden run again, under any key, but takes its player back', async (test) => {
    const { enter, prepare, send, post, table } = await open(test, await newDatabase(), {
      adminToken: 'sesame',
    });
    await post(`/admin/scores/${(await enter('Ada', 3)).id}/hide`, '', ADMIN);
    for (const name of ['Ada', 'Bo'])
      assertRefused(await send((await prepare(name, 3)).body), 410, 'removed');
    assert.equal((await table()).total, 0);
    assert.equal((await enter('Ada', 2)).rank, 1);
  });

  it('tells a banned player when they ask for a ticket', async (test) => {
    const { enter, post } = await open(test, await newDatabase(), { adminToken: 'sesame' });
    await post(`/admin/players/${(await enter('Ada')).id}/ban`, '', ADMIN);
    const ticketFor = (name) => post('/boards/daily/tickets', { playerKey: `secret of ${name}` });
    assertRefused(await ticketFor('Ada'), 403, 'banned');
    assert.equal((await ticketFor('Bo')).status, 201);
  });

  it('ranks scores from before a change of options apart, and exports them', async (test) => {
    const database = await newDatabase();
    const before = await open(test, database);
    await before.enter('Winner', 2);
    before.wait(24 * HOUR);
    for (const board of ['daily', 'fixed']) await before.enter('Ada', 5, board);
    const { body: late } = await before.prepare('Late');

    const { daily, fixed } = CONFIG.boards;
    const boards = { daily: { ...daily, timeLimit: 60 }, fixed: { ...fixed, seed: 'two' } };
    const after = await open(test, database, { config: { boards }, adminToken: 'sesame' });
    assertRefused(await after.send(late), 422, 'other-options', /timeLimit/);
    for (const board of ['daily', 'fixed']) {
      assert.deepEqual(await after.table('', board), { total: 0, entries: [] });
      assert.equal((await after.enter('Ada', 1, board)).rank, 1);
      const { body: csv } = await after.get(`/admin/boards/${board}/scores.csv`, ADMIN);
      assert.deepEqual(csv.match(/^\d*,Ada/gm), ['1,Ada', ',Ada']);
      assert.equal(
        (await before.table('', board)).entries[0].score,
        play({ seed: 'one' }, 5).score,
      );
    }
    assert.equal(namesIn(await after.table('date=2031-03-05')), '1Winner');
    after.wait(24 * HOUR);
    assert.equal((await after.table('date=2031-03-06')).entries[0].score, 25);
  });

  it('answers each of several runs that arrive together on its own merits', async (test) => {
    const { enter, prepare, send, table, post } = await open(test, await newDatabase(), {
      adminToken: 'sesame',
    });
    const { id } = await enter('Bo');
    await post(`/admin/players/${id}/ban`, '', ADMIN);
    const [ada, bo, cy] = [await prepare('Ada', 3), await prepare('Bo', 5), await prepare('Cy', 2)];
    const answers = await Promise.all([ada, bo, cy, cy].map(({ body }) => send(body)));
    const [first, second, ...twins] = answers.map(({ status }) => status);
    assert.deepEqual([first, second, ...twins.sort()], [201, 403, 200, 201]);
    assert.equal(namesIn(await table()), '1Ada 2Cy');

    await post(`/admin/players/${id}/unban`, '', ADMIN);
    assert.equal((await send(bo.body)).status, 201);
    assert.deepEqual([namesIn(await table()), (await table()).total], ['1Bo 2Ada 3Cy', 3]);
  });

  it('exports a CSV in which no name is a formula, by route and by command', async (test) => {
    const database = await newDatabase();
    const { enter, get } = await open(test, database, { adminToken: 'sesame' });
    const names = ['=1+1', '@x', '-2', '+3', 'a,"b"', 'x;=1', 'a;=1+1;b', 'a; "@b', 'Zoë'];
    const ids = [];
    for (const name of names) ids.push((await enter(name, 1, 'fixed')).id);
    const { body: csv } = await get('/admin/boards/fixed/scores.csv', ADMIN);
    const [header, ...lines] = csv.trimEnd().split('\r\n');
    assert.equal(header, 'rank,name,score,id,player,time,status,reason,realSeconds,contact');
    assert.deepEqual(
      lines.map(
        (line) => /^\d+,(.*),\d+,\w+,key:[\w-]+,2031-03-05T[\d:.]+Z,ranked,,\d+,$/.exec(line)[1],
      ),
      ["'=1+1", "'@x", "'-2", "'+3", '"a,""b"""', `"x;'=1"`, `"a;'=1+1;b"`, `"a;' ""@b"`, 'Zoë'],
    );
    assert.ok(!csv.includes('secret of'));

    const run = (...args) =>
      command(...args, '--database', database, '--config', configFile(CONFIG));
    assert.equal(run('export', 'fixed').stdout, `\ufeff${csv}`);
    assert.match(run('replay', ids[0]).stdout, /^ArcR[\w-]+\n$/);
    assert.equal(run('ban', /key:[\w-]+/.exec(csv)[0]).stdout, 'Done. Entries changed: 1\n');
    const { status, stderr } = run('hide', 'nothing');
    assert.deepEqual([status, stderr], [1, 'There is no such entry.\n']);
  });
}
