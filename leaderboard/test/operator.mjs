import assert from 'node:assert/strict';
import { it } from 'node:test';
import { command, configFile } from './programs.mjs';
import { assertRefused, CONFIG, namesIn, open } from './support.mjs';

const ADMIN = { Authorization: 'Bearer sesame' };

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
    const names = ['=1+1', '@x', '-2', '+3', 'a,"b"', 'x;=1', 'Zoë'];
    const ids = [];
    for (const name of names) ids.push((await enter(name, 1, 'fixed')).id);
    const { body: csv } = await get('/admin/boards/fixed/scores.csv', ADMIN);
    const [header, ...lines] = csv.trimEnd().split('\r\n');
    assert.equal(header, 'rank,name,score,id,player,time');
    assert.deepEqual(
      lines.map((line) => /^\d+,(.*),\d+,\w+,key:[\w-]+,2031-03-05T[\d:.]+Z$/.exec(line)[1]),
      ["'=1+1", "'@x", "'-2", "'+3", '"a,""b"""', '"x;=1"', 'Zoë'],
    );
    assert.ok(!csv.includes('secret of'));

    const run = (...args) =>
      command(...args, '--database', database, '--config', configFile(CONFIG));
    assert.equal(run('export', 'fixed').stdout, `\ufeff${csv}`);
    assert.match(run('replay', ids[0]).stdout, /^ArcR[\w-]+\n$/);
    assert.equal(run('ban', /key:[\w-]+/.exec(csv)[0]).stdout, 'Entries changed: 1\n');
    const { status, stderr } = run('hide', 'nothing');
    assert.deepEqual([status, stderr], [1, 'There is no such entry.\n']);
  });
}
