import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { fakeStorage, rig } from './rig.js';

const KEY = 'arcade-elements::toy-game:best:standard:human';

/** Scores 15 points a frame, then loses every life. Tells whether that set a record. */
function playOut({ send, play, heard }, frames) {
  send('restart');
  play(frames, Input.Up);
  play(3, Input.Down);
  return heard('gameover').at(-1).record;
}

test('a record is stored in format 1, and only a higher score is a new one', () => {
  const storage = fakeStorage();
  assert.deepEqual(
    [2, 2, 1, 3].map((frames) => playOut(rig({}, storage), frames)),
    [true, false, false, true],
  );
  assert.deepEqual([...storage.entries], [[KEY, '{"version":1,"score":45}']]);
});

test('records are apart by pace, player and storage key', () => {
  const storage = fakeStorage(new Map([[KEY, '{"version":1,"score":45}']]));
  const best = (given) => rig(given, storage).run().record.best;
  assert.deepEqual(
    [{}, { pace: 'relaxed' }, { ai: true }, { storageKey: 'x' }, { noStorage: true }].map(best),
    [45, 0, 0, 0, 0],
  );
});

test('an abandoned run counts, and a late start does not', () => {
  for (const [startStage, best] of [
    [1, 30],
    [2, 0],
  ]) {
    const { send, play, run } = rig({ startStage });
    send('start');
    play(2, Input.Up);
    send('stop');
    assert.equal(run().record.best, best);
  }
});

test('a person keeps the points scored before the AI took over, and no more', () => {
  const { send, set, play, run } = rig();
  send('start');
  play(2, Input.Up);
  set({ ai: true });
  play(2);
  send('stop');
  assert.equal(run().record.best, 60);
  set({ ai: false });
  assert.equal(run().record.best, 30);
});

test("two tabs do not lower each other's record", () => {
  const storage = fakeStorage();
  const [slow, quick] = [rig({}, storage), rig({}, storage)];
  slow.send('start');
  slow.play(2, Input.Up);
  playOut(quick, 9);
  slow.play(3, Input.Down);
  assert.equal(slow.heard('gameover')[0].record, false);
  assert.equal(JSON.parse(storage.entries.get(KEY)).score, 135);
});

test('a record that cannot be read is left untouched, and play goes on from memory', () => {
  for (const text of ['{"version":2,"score":1}', '{"version":1,"score":-1}', '{"vers', '']) {
    const storage = fakeStorage(new Map([[KEY, text]]));
    const game = rig({}, storage);
    assert.deepEqual([playOut(game, 2), playOut(game, 1)], [true, false]);
    assert.equal(storage.entries.get(KEY), text);
  }
});

test('where storage is full or denied, records live in memory', () => {
  const refuse = () => {
    throw new Error('refused');
  };
  for (const storage of [
    { ...fakeStorage(), setItem: refuse },
    { getItem: refuse, setItem: refuse },
  ]) {
    const game = rig({}, storage);
    assert.deepEqual([playOut(game, 2), playOut(game, 1)], [true, false]);
  }
});

test('a run leads once it has passed a record, and a first run has none to pass', () => {
  const storage = fakeStorage();
  const leadsAfter = (frames) => {
    const { send, play, run } = rig({}, storage);
    send('start');
    play(frames, Input.Up);
    send('pause');
    return run().record.leads;
  };
  assert.deepEqual([2, 2, 3].map(leadsAfter), [false, false, true]);
});
