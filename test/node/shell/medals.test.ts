/** Medals, looks, practice, the streak and the best run, in the toy game. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { tally } from '../../../src/core/medals.js';
import { publicGame } from '../../../src/core/public-game.js';
import { medalsOf, streakIn } from '../../../src/shell/play/progress.js';
import { fakeStorage, rig, sim, WITH_SAVES } from './rig.js';

const count = (wanted) => tally(({ type }) => type === wanted);
const medals = [
  { id: 'first', watch: count('score') },
  { id: 'six', goal: 6, watch: count('score') },
  { id: 'stage', watch: count('stageclear') },
  { id: 'end', watch: count('gameover') },
];
const ui = {
  labels: { title: 'Toy', firstMedal: 'First' },
  hud: { read: () => ({}) },
  banner() {},
  medals: { icon() {}, lookIcon() {}, hasPractice: true },
};
const KEY = 'arcade-elements::toy-game:progress';

function toy(settings = {}, storage = fakeStorage()) {
  const game = rig(settings, storage, { sim: { ...sim, medals }, ui, ...WITH_SAVES });
  game.send('loadPreferences');
  const { machine } = game;
  return {
    ...game,
    earned: () => medalsOf(machine.model).flatMap(({ id, earned }) => (earned ? id : [])),
    streak: () => streakIn(machine.model),
    playRun(ticks = 1, input = Input.Up) {
      game.send('restart');
      game.play(ticks, input);
      game.send('end');
    },
  };
}

test('a medal is told once in a browser, and before the end of its run', () => {
  const storage = fakeStorage();
  const game = toy({}, storage);
  game.playRun();
  const told = game.environment.log.filter(({ type }) => type !== 'phasechange');
  assert.equal(
    told.map(({ type, id }) => id ?? type).join(),
    'gamestart,score,score,first,end,gameover',
  );
  assert.deepEqual(game.machine.snapshot.progress.newMedals, ['first', 'end']);
  assert.deepEqual(game.machine.snapshot.progress.medals[1], {
    id: 'six',
    earned: false,
    count: 2,
    goal: 6,
  });

  const later = toy({}, storage);
  later.playRun(3);
  assert.deepEqual(
    later.heard('medal').map(({ id }) => id),
    ['six'],
  );
});

test('verify gives the medals of a run, whoever played it', () => {
  const headless = publicGame({ ...sim, medals }, () => ({ act: () => 0 }));
  const run = headless.start({ seed: 'a', startLives: 9 });
  for (const input of [Input.Right, Input.Up, Input.Up]) run.step(input);
  assert.deepEqual(headless.verify(run.exportReplay()).medals, ['stage', 'first']);
  run.end();
  assert.deepEqual(headless.verify(run.exportReplay()).medals, ['stage', 'first', 'end']);
});

test('medals that come together get their notices in turn', () => {
  const game = toy();
  game.send('start');
  game.play(1, Input.Up | Input.Right);
  const notices = [0, 180, 180].map(
    (ticks) => (game.play(ticks), game.machine.snapshot.status.newMedal),
  );
  assert.deepEqual(notices, ['first', 'stage', undefined]);
});

for (const settings of [{ ai: true }, { levels: 'mine' }, { startLives: 4 }, { noMedals: true }]) {
  test(`nothing is earned or stored with ${JSON.stringify(settings)}`, () => {
    const storage = fakeStorage();
    const game = toy(settings, storage);
    game.playRun(5);
    assert.ok(game.state().score > 0);
    assert.deepEqual([game.heard('medal'), storage.getItem(KEY)], [[], null]);
  });
}

test('the demo, an imported save and a run taken back from the AI earn nothing', () => {
  const game = toy();
  game.send('demo');
  game.play(5);
  game.send('load', { saved: { state: { ...game.state() }, player: 'human', imported: true } });
  game.send('resume');
  game.play(5, Input.Up);
  game.set({ ai: true });
  game.send('restart');
  game.play(1);
  game.set({ ai: false });
  game.play(5, Input.Up);
  assert.ok(game.heard('score').length > 20);
  assert.deepEqual(game.earned(), []);
});

test('a continued run goes on counting', () => {
  const storage = fakeStorage();
  const first = toy({}, storage);
  first.send('start');
  first.play(2, Input.Up);
  first.send('pause');
  const second = toy({}, storage);
  second.send('continueSave');
  second.play(1, Input.Up);
  assert.deepEqual(
    second.heard('medal').map(({ id }) => id),
    ['six'],
  );
});

test("two tabs add to each other's progress, and keep ids that they do not know", () => {
  const storage = fakeStorage();
  const [one, other] = [toy({}, storage), toy({}, storage)];
  for (const game of [one, other]) game.send('start');
  one.play(1, Input.Up);
  storage.setItem(KEY, storage.getItem(KEY).replace('["first"', '["newer","first"'));
  other.play(1, Input.Right);
  one.send('pause');
  assert.deepEqual([one.earned(), other.earned()], Array(2).fill(['first', 'stage']));
  assert.ok(JSON.parse(storage.getItem(KEY)).medals.includes('newer'));
});

test('it all works from memory where storage is denied, or holds what cannot be read', () => {
  const denied = { ...fakeStorage(), setItem: () => assert.fail('Denied') };
  const newer = fakeStorage(new Map([[KEY, '{"version":2}']]));
  for (const storage of [denied, newer]) {
    const game = toy({ seed: 'daily' }, storage);
    game.playRun();
    game.playRun();
    assert.deepEqual([game.heard('medal').length, game.streak()], [2, 1]);
    assert.ok(game.machine.snapshot.offersRaceBest);
  }
  assert.equal(newer.getItem(KEY), '{"version":2}');
});

test('progress of version 1 opens whole', () => {
  const text = readFileSync(new URL('../../fixtures/progress-v1.json', import.meta.url), 'utf8');
  const game = toy({ seed: 'daily' }, fakeStorage(new Map([[KEY, text]])));
  const { medals: all, look, found, practiceStages, streak } = game.machine.snapshot.progress;
  assert.deepEqual(
    [game.earned(), all[1].count, look, found, practiceStages, streak],
    [['first', 'stage', 'end'], 4, 1, ['gold'], [2, 3], 3],
  );
});

test("a look needs its medals, and gives way to a host's skin", () => {
  const storage = fakeStorage();
  const game = toy({}, storage);
  game.playRun(1, Input.Up | Input.Right);
  const chosen = [2, 1].map((look) => (game.send('chooseLook', { look }), game.machine.model.look));
  assert.deepEqual([chosen, toy({}, storage).machine.model.look], [[0, 1], 1]);
  game.set({ skin: { colours: {} } });
  assert.deepEqual([game.machine.model.look, game.machine.snapshot.progress.looks], [0, []]);
  game.set({ skin: null, noMedals: true });
  assert.deepEqual([game.machine.model.look, game.earned()], [0, []]);
});

test('practice begins at a stage that was reached, and sets no record', () => {
  const game = toy();
  game.playRun(30, Input.Right);
  const { practiceStages } = game.machine.snapshot.progress;
  assert.deepEqual([practiceStages.length, practiceStages.at(-1)], [10, 31]);
  game.machine.press({ type: 'practise', stage: 4 });
  game.play(3, Input.Up);
  game.send('end');
  const { stage, score, record } = game.heard('gameover').at(-1);
  assert.deepEqual([stage, score > 0, record, game.run().record.best], [4, true, false, 0]);
  game.send('playAgain');
  assert.equal(game.state().stage, 1);

  game.set({ startStage: 50 });
  game.playRun();
  assert.deepEqual(game.machine.snapshot.progress.practiceStages, []);
  game.set({ startStage: undefined });
  assert.equal(game.machine.snapshot.progress.practiceStages.at(-1), 31);
});

test('the streak counts days in a row with a finished daily run', () => {
  const game = toy({ seed: 'daily' });
  const on = (day, time = '12:00') => (game.environment.today = `2026-03-${day}T${time}Z`);
  const streaks = ['10', '10', '11', '12', '14'].map(
    (day) => (on(day), game.playRun(), game.streak()),
  );
  assert.deepEqual(streaks, [1, 1, 2, 3, 1]);
  assert.deepEqual(
    ['15', '16'].map((day) => (on(day), game.streak())),
    [1, 0],
  );

  on('15', '23:59');
  game.send('restart');
  game.play(1);
  on('16', '00:01');
  assert.equal(game.streak(), 0);
  game.send('end');
  assert.equal(game.streak(), 2);

  for (const settings of [{ ai: true }, { ai: false, seed: '2026-03-16' }]) {
    game.set(settings);
    game.playRun();
    assert.equal(game.streak(), 2);
  }
  game.updatePage({ hasDailyBoard: true });
  game.playRun();
  assert.equal(game.streak(), 3);
});

test('with a fixed seed the best run is kept, and can be raced', () => {
  const storage = fakeStorage();
  const game = toy({ seed: 'a' }, storage);
  assert.equal(game.machine.snapshot.offersRaceBest, false);
  for (const ticks of [1, 3, 2]) game.playRun(ticks);

  const later = toy({ seed: 'a' }, storage);
  later.machine.press({ type: 'raceBest' });
  assert.deepEqual([later.phase(), later.machine.snapshot.toBeat], ['playing', 45]);
  later.play(6, Input.Up);
  later.send('end');
  const best = later.state().score;
  later.machine.press({ type: 'raceBest' });
  assert.equal(later.machine.snapshot.toBeat, best);

  for (const settings of [{ seed: 'b' }, { seed: 'a', timeLimit: 60 }, {}])
    assert.equal(toy(settings, storage).machine.snapshot.offersRaceBest, false);
});

test('Restart in practice goes back to the stage that is practised', () => {
  const game = toy();
  game.machine.press({ type: 'practise', stage: 4 });
  game.machine.press({ type: 'askRestart' });
  assert.equal(game.state().stage, 4);
  game.play(3, Input.Right);
  game.machine.press({ type: 'askRestart' });
  game.machine.press(game.machine.snapshot.screen.question.onYes);
  assert.deepEqual([game.state().stage, game.state().tick], [4, 0]);
  assert.equal(game.machine.snapshot.screen.name, 'playing');
});

test('a look that was chosen in another tab is worn from the next run on', () => {
  const storage = fakeStorage();
  const [one, other] = [toy({}, storage), toy({}, storage)];
  one.playRun(3);
  one.machine.press({ type: 'chooseLook', look: 1 });
  other.send('restart');
  assert.deepEqual([one.machine.model.look, other.machine.model.look], [1, 1]);
});
