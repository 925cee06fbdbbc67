import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { fakeStorage, rig, WITH_SAVES } from './rig.js';

const KEY = 'arcade-elements::toy-game:save';
const { codec } = WITH_SAVES.saves;

function tab(storage, given = {}) {
  const game = rig(given, storage, WITH_SAVES);
  return {
    ...game,
    trouble: () => game.machine.snapshot.status.saveTrouble,
    /** Scores 15 points a frame, and pauses, which saves. */
    score(frames) {
      game.send('resume');
      game.play(frames, Input.Up);
      game.send('pause');
    },
  };
}

function started(storage, given) {
  const game = tab(storage, given);
  game.send('start');
  game.score(1);
  return game;
}

const storedIn = (storage) => codec.decode(storage.getItem(KEY));

function refuse() {
  throw new Error('refused');
}

test('a run whose save another tab has continued says so, and saves over it only on a yes', () => {
  const storage = fakeStorage();
  const [first, second] = [started(storage), tab(storage)];
  second.send('continueSave');
  second.score(4);
  first.send('checkSave');
  assert.deepEqual([first.trouble(), second.trouble()], ['another', undefined]);
  first.score(1);
  first.send('askSaveOver');
  assert.deepEqual([first.question().values, storedIn(storage).state.score], [{ score: 75 }, 75]);
  first.answer(true);
  assert.deepEqual([first.trouble(), storedIn(storage).state.score], [undefined, 30]);
});

test('a run taken from the AI, or loaded, says at once that another save is in its way', () => {
  const storage = fakeStorage();
  started(storage);
  const [watcher, loader] = [tab(storage), tab(storage)];
  watcher.send('watchAi');
  watcher.play(5);
  assert.equal(watcher.trouble(), undefined);
  watcher.set({ ai: false });
  watcher.play(1);
  loader.send('load', { saved: storedIn(storage) });
  assert.deepEqual([watcher.trouble(), loader.trouble()], ['another', 'another']);
});

test('storage that is full or denied is told of until it works, but no-storage is not', () => {
  assert.equal(started({ getItem: refuse }).trouble(), 'storage');
  assert.equal(started(fakeStorage(), { noStorage: true }).trouble(), undefined);
  const storage = fakeStorage();
  const full = { ...storage, setItem: refuse };
  const game = started(full);
  assert.equal(game.trouble(), 'storage');
  game.send('askQuit');
  assert.equal(game.question().loss, 'lossOfRun');
  game.answer(false);
  full.setItem = storage.setItem;
  game.score(1);
  assert.deepEqual([game.trouble(), storedIn(storage).state.score], [undefined, 30]);
});

test("a failed write does not let a tab overwrite another's save later", () => {
  const storage = fakeStorage();
  const flaky = { ...storage, setItem: refuse };
  const first = started(flaky);
  started(storage).score(9);
  flaky.setItem = storage.setItem;
  first.score(1);
  assert.deepEqual([first.trouble(), storedIn(storage).state.score], ['another', 150]);
});

test('a damaged entry is set aside with consent, as is an earlier one, and saving goes on', () => {
  const storage = fakeStorage(
    new Map([
      [KEY, '{"cut'],
      [`${KEY}:damaged`, 'earlier'],
    ]),
  );
  const game = started(storage);
  assert.deepEqual([game.trouble(), storage.getItem(KEY)], ['damaged', '{"cut']);
  game.send('askSaveOver');
  game.score(1);
  assert.deepEqual([game.trouble(), storedIn(storage).state.score], [undefined, 30]);
  assert.deepEqual([`${KEY}:damaged`, `${KEY}:damaged:1`].map(storage.getItem), [
    '{"cut',
    'earlier',
  ]);
});

test('a damaged entry stays where it is when there is no room to move it', () => {
  const storage = fakeStorage(new Map([[KEY, '{"cut']]));
  started({ ...storage, setItem: refuse }).send('askSaveOver');
  assert.deepEqual([...storage.entries], [[KEY, '{"cut']]);
});

test("a newer release's entry is never touched", () => {
  const newer = '{"game":"toy-game","version":2}';
  const storage = fakeStorage(new Map([[KEY, newer]]));
  const game = started(storage);
  game.send('saveOver');
  game.send('end');
  assert.deepEqual([game.trouble(), storage.getItem(KEY)], ['newer', newer]);
  assert.equal(storage.getItem(`${KEY}:damaged`), null);
});

test('the save is marked at a hand-over, so a run that the AI loses is no free retry', () => {
  const storage = fakeStorage();
  const game = started(storage);
  game.set({ ai: true, pilot: () => ({ act: () => Input.Down }) });
  game.send('resume');
  game.play(3);
  assert.deepEqual([game.phase(), storedIn(storage).player], ['over', 'ai']);
  const retry = tab(storage);
  retry.send('continueSave');
  retry.score(9);
  assert.equal(tab(storage).run().record.best, 15);
});

test('quitting asks only when there is play that the save does not hold', () => {
  const game = started(fakeStorage());
  game.send('askQuit');
  assert.equal(game.phase(), 'title');
  game.send('continueSave');
  game.set({ ai: true });
  game.score(2);
  game.send('askQuit');
  assert.equal(game.question().loss, 'lossSinceSave');
});

test('every way to a new run says that the save goes', () => {
  const game = started(fakeStorage());
  game.send('askRestart');
  assert.equal(game.question().loss, 'lossOfSave');
  game.send('stop');
  for (const type of ['play', 'askRestart']) {
    game.send(type);
    assert.deepEqual([game.question().loss, game.question().values], ['lossOfSave', { score: 15 }]);
    game.answer(false);
  }
});

test('a loaded run is imported and sets no record, also once it is stored and continued', () => {
  const storage = fakeStorage();
  const saved = started(fakeStorage()).run().savedRun;
  tab(storage).send('load', { saved: { ...saved, state: { ...saved.state, score: 9999 } } });
  const game = tab(storage);
  game.send('continueSave');
  game.send('end');
  const [{ imported, record, score }] = game.heard('gameover');
  assert.deepEqual(
    [imported, record, score, tab(storage).run().record.best],
    [true, false, 9999, 0],
  );
});

test('an import asks before it replaces a save, and a bad one changes nothing', () => {
  const storage = fakeStorage();
  const game = started(storage);
  const other = started(fakeStorage());
  other.score(3);
  game.send('importSave', { text: 'hello' });
  assert.deepEqual(game.machine.model.screen.fault, { label: 'saveForeign', values: {} });
  game.send('importSave', { text: codec.encode(other.run().savedRun) });
  assert.equal(storedIn(storage).state.score, 15);
  game.answer(true);
  assert.deepEqual([storedIn(storage).state.score, game.state().score], [60, 60]);
  assert.deepEqual([game.machine.model.screen.name, game.trouble()], ['paused', undefined]);
});

test('a snapshot offers the export without writing the replay of the run so far', (t) => {
  const game = rig({}, fakeStorage(), WITH_SAVES);
  game.send('start');
  game.play(5, Input.Up);
  const exportReplay = t.mock.method(game.machine.model.run.simulation, 'exportReplay');
  assert.equal(game.machine.snapshot.offersExport, true);
  assert.equal(exportReplay.mock.callCount(), 0);
});

test('Continue plays no tick until the first move', () => {
  const storage = fakeStorage();
  const { tick } = started(storage).state();
  const game = tab(storage);
  game.machine.press({ type: 'continueSave' });
  for (let frame = 0; frame < 300; frame++) game.machine.advance(1 / 60);
  assert.deepEqual([game.state().tick, game.machine.snapshot.banner.kind], [tick, 'lesson']);
  game.play(2, Input.Left);
  assert.ok(game.state().tick > tick);
});

test('full storage is shown at the first move, and the check leaves nothing behind', () => {
  for (const [room, trouble] of [
    [50, 'storage'],
    [5000, undefined],
  ]) {
    const storage = fakeStorage();
    const setItem = (key, text) => (text.length > room ? refuse() : storage.setItem(key, text));
    const game = tab({ ...storage, setItem });
    game.send('start');
    game.play(1);
    assert.deepEqual([game.trouble(), storage.entries.size], [trouble, 0]);
  }
});
