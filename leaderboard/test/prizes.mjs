/** Contact addresses and the prize draw. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { command, configFile } from './programs.mjs';
import { rowsOf } from './rows.mjs';
import { ADMIN, assertRefused, HOUR, open } from './support.mjs';

const CONSENT = 'You may write to me if I win.';
const BOARD = { game: 'digger-game', period: 'all', seed: 'one', timeLimit: 120, review: false };
const config = {
  boards: {
    prize: { ...BOARD, contact: { consent: CONSENT } },
    daily: { ...BOARD, period: 'day', seed: undefined },
  },
};

async function openContest(test, database) {
  const api = await open(test, database, { config, adminToken: 'sesame' });
  return {
    ...api,
    async enterWith(name, contact, awards = 1, board = 'prize') {
      return api.send({ ...(await api.prepare(name, awards, board)).body, contact }, board);
    },
    draw: (body, board = 'prize') => api.post(`/admin/boards/${board}/draws`, body, ADMIN),
    draws: async (board = 'prize', query = '') =>
      (await api.get(`/admin/boards/${board}/draws${query}`, ADMIN)).body.draws,
    contacts: async () =>
      (await rowsOf(database, 'select contact from arcade_contacts order by contact')).map(
        ({ contact }) => contact,
      ),
  };
}

const namesOf = ({ winners }) =>
  winners
    .map(({ name }) => name)
    .sort()
    .join(' ');

export function prizeTests(newDatabase) {
  it('keeps an address with its consent, and shows it to no visitor', async (test) => {
    const database = await newDatabase();
    const { enterWith, get, prepare, send, contacts, errors } = await openContest(test, database);
    const answers = [await enterWith('Ada', 'ada@example.com', 2), await enterWith('Ada', '', 3)];
    assert.deepEqual(
      await rowsOf(database, 'select board, contact, consent from arcade_contacts'),
      [{ board: 'prize', contact: 'ada@example.com', consent: CONSENT }],
    );
    answers.push(await enterWith('Ada', 'ada@example.org', 1));
    answers.push(await enterWith('Bo', 'unasked@example.com', 1, 'daily'));
    assert.deepEqual(
      answers.map(({ status }) => status),
      [201, 201, 201, 201],
    );
    assert.deepEqual(await contacts(), ['ada@example.org']);

    const { body } = await prepare('Cy', 1, 'prize');
    assert.equal((await send(body, 'prize')).status, 201);
    assert.equal((await send({ ...body, contact: 'cy@example.com' }, 'prize')).status, 200);
    assert.deepEqual(await contacts(), ['ada@example.org', 'cy@example.com']);

    for (const route of ['', '/scores', `/scores?around=${answers[0].body.id}`])
      answers.push(await get(`/boards/prize${route}`));
    assert.deepEqual(answers[4].body.contact, { consent: CONSENT });
    answers.push(await get('/admin/boards/prize/draws'));
    assertRefused(answers.at(-1), 401, 'unauthorized');
    assert.doesNotMatch(JSON.stringify(answers), /@/);
    assert.deepEqual(errors, []);
  });

  it('reads an address as people paste it, and refuses others without repeating them', async (test) => {
    const { prepare, send, contacts } = await openContest(test, await newDatabase());
    const { body } = await prepare('Ada', 1, 'prize');
    for (const contact of [
      ...['secret', 'secret@', 'secret@example', 'secret@a..com', 'a secret@example.com'],
      ...['secret@example.com, b@example.com', 'secret@example.com\r\nBcc: b', 'secret\0@a.com'],
      ...['secret@example.com/x', `${'secret'.repeat(9000)}@example.com`],
    ]) {
      const answer = await send({ ...body, contact }, 'prize');
      assertRefused(answer, 422, 'bad-contact', /^contact must be one email address\.$/);
    }
    assertRefused(await send({ ...body, contact: 555 }, 'prize'), 400, 'bad-request', /^\D+$/);
    for (const [contact, stored] of Object.entries({
      ' Ada@Example.COM\u200b\n': 'Ada@example.com',
      'Ada L. <ada@example.com>': 'ada@example.com',
      'mailto:o’neil+x@example.co.uk': "o'neil+x@example.co.uk",
      'ａｄａ＠ｅｘａｍｐｌｅ．ｊｐ': 'ada@example.jp',
      'ada@example.org. ': 'ada@example.org',
      '"L., Ada" <ada@example.net>; ': 'ada@example.net',
      'ａｄａ＠ｅｘａｍｐｌｅ。ｃｎ。': 'ada@example.cn',
      'zoë@xn--bcher-kva.example': 'zoë@bücher.example',
    })) {
      await send({ ...body, contact }, 'prize');
      assert.deepEqual(await contacts(), [stored]);
    }
  });

  it('draws among ranked players with an address and the score, once for each inbox', async (test) => {
    const database = await newDatabase();
    const { enterWith, draw, draws, post } = await openContest(test, database);
    const ada = (await enterWith('Ada', 'ada.l@gmail.com', 5)).body;
    await enterWith('Ada again', 'AdaL+2@googlemail.com', 4);
    const bo = (await enterWith('Bo', 'bo@example.com', 3)).body;
    await enterWith('Low', 'low@example.com', 1);
    await enterWith('Unreachable', undefined, 6);
    const hidden = (await enterWith('Hidden', 'hidden@example.com', 7)).body;
    await post(`/admin/scores/${hidden.id}/hide`, '', ADMIN);
    await enterWith('Held', 'held@example.com', 8);
    await rowsOf(database, "update arcade_entries set hidden = 3 where name = 'Held'");

    const { status, body: first } = await draw({ minScore: bo.score, winners: 5 });
    const { id, winners, ...facts } = first;
    const drawnAt = new Date().toISOString();
    assert.deepEqual(
      [status, facts, namesOf(first)],
      [201, { period: 'all', drawnAt, minScore: bo.score, candidates: 2, held: 1 }, 'Ada Bo'],
    );
    const { player, ...winner } = winners.find(({ name }) => name === 'Ada');
    assert.deepEqual(winner, {
      id: ada.id,
      name: 'Ada',
      score: ada.score,
      contact: 'ada.l@gmail.com',
    });
    const second = (await draw()).body;
    assert.deepEqual([second.candidates, second.winners.length], [3, 1]);
    assert.notEqual(second.id, id);
    assert.deepEqual(await draws(), [second, first]);

    await post(`/admin/players/${player}/erase`, '', ADMIN);
    assert.equal(namesOf((await draws())[1]), 'Bo');
    for (const table of ['arcade_contacts', 'arcade_winners'])
      assert.deepEqual(
        await rowsOf(database, `select 1 from ${table} where player = '${player}'`),
        [],
      );
  });

  it('can draw anyone, whatever their rank', async (test) => {
    const { enter, draw } = await openContest(test, await newDatabase());
    for (const [at, name] of ['Ada', 'Bo', 'Cy'].entries()) await enter(name, at + 1);
    const seen = new Set();
    // A fair draw misses someone in 100 tries less than once in 10^17.
    for (let tries = 0; tries < 100 && seen.size < 3; tries++)
      seen.add(namesOf((await draw({}, 'daily')).body));
    assert.deepEqual([...seen].sort(), ['Ada', 'Bo', 'Cy']);
  });

  it('draws nothing while runs are unchecked, with no candidate, or on a bad request', async (test) => {
    const database = await newDatabase();
    const { enter, draw, draws, wait } = await openContest(test, database);
    for (const name of ['Ada', 'Bo', 'Cy']) await enter(name);
    const change = (name, to) =>
      rowsOf(database, `update arcade_entries set ${to} where name = '${name}'`);
    await change('Cy', 'hidden = 3');
    for (const hidden of [0, 4]) {
      await change('Bo', `hidden = ${hidden}, check_after = 9000000000000`);
      assertRefused(await draw({}, 'daily'), 409, 'conflict', /checked: 1\..*held for review: 1\./);
    }
    await change('Bo', 'hidden = 0, check_after = null');
    assertRefused(
      await draw({ minScore: 9999 }, 'daily'),
      409,
      'conflict',
      /no ranked player scored 9999/,
    );
    for (const body of [
      { winners: 0 },
      { winners: 1001 },
      { minscore: 1 },
      { date: '5 March' },
      '[',
    ])
      assertRefused(await draw(body, 'daily'), 400, 'bad-request');
    assertRefused(await draw({}, 'none'), 404, 'not-found');
    assert.deepEqual(await draws('daily'), []);

    wait(24 * HOUR);
    const { body } = await draw({ date: '2031-03-05', winners: 2 }, 'daily');
    assert.deepEqual(
      [body.period, namesOf(body), body.winners[0].contact],
      ['2031-03-05', 'Ada Bo', null],
    );
    assert.deepEqual(
      [await draws('daily'), await draws('daily', '?date=2031-03-05')],
      [[], [body]],
    );
  });

  it('draws by command', async (test) => {
    const database = await newDatabase();
    const { enterWith, draws } = await openContest(test, database);
    const { score } = (await enterWith('Ada', 'ada@example.com', 2)).body;
    await enterWith('Bo', 'bo@example.com', 1);
    const run = (...args) =>
      command('draw', 'prize', ...args, '--database', database, '--config', configFile(config));
    assert.match(run('--min-score', '1.000').stderr, /^--min-score: Expected a whole number/);
    const { stdout, stderr } = run('--min-score', String(score), '--winners', '2');
    assert.match(stdout, /Candidates: 1\..*\n1\. Ada, \d+ points, ada@example\.com .*\n$/);
    assert.match(stderr, /still takes scores/);
    assert.deepEqual((await draws()).map(namesOf), ['Ada']);
  });
}
