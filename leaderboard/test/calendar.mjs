/** A board's time zone, its dates, and how long it keeps replays. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { command } from './programs.mjs';
import { addEntries, rowsOf } from './rows.mjs';
import { assertRefused, HOUR, MINUTE, namesIn, open } from './support.mjs';

const DAY = 24 * HOUR;
const withBoard = (fields, rest) => ({
  config: {
    boards: {
      daily: { game: 'digger-game', period: 'day', timeLimit: 120, review: false, ...fields },
    },
    ...rest,
  },
});

export function calendarTests(newDatabase) {
  it("ranks a month by the board's own clock", async (test) => {
    const options = withBoard({ period: 'month', timeZone: 'Europe/Berlin' });
    const { get, enter, table, clock } = await open(test, await newDatabase(), options);
    const march = (await get('/boards/daily')).body;
    assert.deepEqual(
      [march.closesAt, march.previous.date],
      ['2031-03-31T22:00:00.000Z', '2031-02-01'],
    );
    clock.setSystemTime(Date.parse('2031-03-31T21:58Z'));
    const { id } = await enter('March');
    clock.setSystemTime(Date.parse('2031-03-31T22:00Z'));
    await enter('April');
    assert.notEqual((await get('/boards/daily')).body.options.seed, march.options.seed);
    assert.equal(namesIn(await table()), '1April');
    assert.equal(namesIn(await table('date=2031-04-01')), '1April');
    assert.equal(namesIn(await table('date=2031-03-31')), '1March');
    assertRefused(await get(`/scores/${id}/replay`), 403, 'replay-closed');
    clock.setSystemTime(Date.parse('2031-03-31T22:13Z'));
    assert.equal((await get(`/scores/${id}/replay`)).status, 200);
  });

  for (const fields of [{ period: 'day' }, { period: 'all', seed: 'kept secret' }]) {
    it(`gives tickets only between its dates, with the period ${fields.period}`, async (test) => {
      const dates = { startsAt: '2031-03-05 09:00', endsAt: '2031-03-05T16:00Z' };
      const options = withBoard({ ...fields, ...dates, timeZone: 'America/New_York' });
      const { get, post, enter, prepare, send, table, clock, wait } = await open(
        test,
        await newDatabase(),
        options,
      );
      const before = (await get('/boards/daily')).body;
      assert.deepEqual(
        [before.state, before.startsAt, before.closesAt, before.previous],
        ['upcoming', '2031-03-05T14:00:00.000Z', '2031-03-05T16:00:00.000Z', null],
      );
      assertRefused(await post('/boards/daily/tickets'), 403, 'not-open', /opens at 2031-03-05T14/);

      clock.setSystemTime(Date.parse(before.startsAt));
      const { id } = await enter('First');
      assert.notEqual((await get('/boards/daily')).body.options.seed, before.options.seed);
      clock.setSystemTime(Date.parse(before.endsAt) - MINUTE);
      const [last, late] = [await prepare('Last', 2), await prepare('Late', 3)];
      clock.setSystemTime(Date.parse(before.endsAt));
      assertRefused(await post('/boards/daily/tickets'), 403, 'not-open', /closed at/);
      wait(11 * MINUTE);
      assert.equal((await send(last.body)).status, 201);
      assertRefused(await get(`/scores/${id}/replay`), 403, 'replay-closed');

      wait(2 * MINUTE);
      assertRefused(await send(late.body), 410, 'ticket-expired');
      assert.equal((await get(`/scores/${id}/replay`)).status, 200);
      wait(40 * DAY);
      const { state, standsAt } = (await get('/boards/daily')).body;
      assert.deepEqual([state, standsAt], ['ended', '2031-03-05T16:12:00.000Z']);
      assert.equal(namesIn(await table()), '1Last 2First');
    });
  }

  it('holds tickets that are already out to an end that was set later', async (test) => {
    const database = await newDatabase();
    const { prepare, wait } = await open(test, database, withBoard());
    const early = await prepare('Early');
    wait(HOUR);
    const late = await prepare('Late');
    const { send } = await open(test, database, withBoard({ endsAt: '2031-03-05T12:30' }));
    for (const { body } of [early, late]) assertRefused(await send(body), 410, 'ticket-expired');
  });

  it('drops old replays below the top 100, and no score', async (test) => {
    const database = await newDatabase();
    const first = await open(test, database, withBoard());
    const old = await first.enter('Old');
    await addEntries(database, old.id, 450);
    for (const [id, change] of Object.entries({
      x5: 'hidden = 1',
      x200: 'hidden = 3',
      x201: 'hidden = 4, check_after = 9000000000000',
      x202: 'check_after = 9000000000000',
      x203: 'hidden = 1',
    }))
      await rowsOf(database, `update arcade_entries set ${change} where id = '${id}'`);
    await rowsOf(
      database,
      "insert into arcade_winners values ('d', 1, 'x204', 'key:x204', 'P', 1, null)",
    );
    first.wait(DAY);
    const newer = await first.enter('Newer');
    await addEntries(database, newer.id, 120, 'y');
    const tables = () =>
      Promise.all(['05', '06'].map((day) => first.table(`date=2031-03-${day}&limit=100`)));
    const before = await tables();

    first.wait(30 * DAY);
    const { get, clock, wait, errors } = await open(
      test,
      database,
      withBoard({}, { keepReplaysDays: 30 }),
    );
    const kept = async () =>
      (await rowsOf(database, "select id from arcade_entries where replay != ''")).map(
        ({ id }) => id,
      );
    const untilDropped = async (id) => {
      while ((await kept()).includes(id) && errors.length === 0) await setTimeout(10);
    };
    await untilDropped('x203');
    const numbered = (prefix, length) => Array.from({ length }, (_, at) => `${prefix}${at + 1}`);
    assert.deepEqual(
      (await kept()).sort(),
      [
        ...numbered('x', 101),
        'x200',
        'x201',
        'x202',
        'x204',
        ...numbered('y', 120),
        newer.id,
      ].sort(),
    );
    assertRefused(await get(`/scores/${old.id}/replay`), 410, 'replay-dropped', /score stands/);
    assert.match(command('replay', old.id, '--database', database).stderr, /deleted for its age/);
    assert.equal((await get('/scores/x101/replay')).status, 200);

    wait(DAY);
    while ((await kept()).includes(newer.id) && errors.length === 0) {
      clock.tick(MINUTE);
      await setTimeout(10);
    }
    assert.deepEqual([await tables(), errors], [before, []]);
  });
}
