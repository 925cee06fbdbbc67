import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { fakeStorage, rig } from './rig.js';

test('a round counts its last ten seconds, and then ends for the time', () => {
  const { machine, send, play, heard, state } = rig({ timeLimit: 12, startLives: 1 });
  const counted = [];
  machine.subscribe(({ type }) => {
    if (type === 'countdown') counted.push(machine.snapshot.status.secondsLeft);
  });
  send('start');
  play(13 * 60);
  assert.deepEqual(counted, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  const [{ reason, timeLimit, startLives, levels }] = heard('gameover');
  assert.deepEqual(
    [state().tick, reason, timeLimit, startLives, levels],
    [720, 'time', 12, 1, null],
  );
  assert.equal(machine.snapshot.announcement, 'Time is up. Score: 0.');
});

test('a pause stops the clock, and ai-speed hurries it', () => {
  const { send, set, play, state, phase } = rig({ timeLimit: 10 });
  send('start');
  send('pause');
  play(20 * 60);
  assert.equal(state().tick, 0);
  set({ ai: true, aiSpeed: 4 });
  send('resume');
  play(150);
  assert.deepEqual([phase(), state().tick], ['over', 600]);
});

test('each kind of round has a record of its own, and a plain run keeps its key', () => {
  const storage = fakeStorage();
  for (const given of [
    {},
    { startLives: 3 },
    { timeLimit: 60 },
    { timeLimit: 60, startLives: 1 },
  ]) {
    const { send, play } = rig(given, storage);
    send('start');
    play(1, Input.Up);
    send('end');
  }
  assert.deepEqual(
    [...storage.entries.keys()].map((key) => key.replace('arcade-elements::toy-game:best:', '')),
    ['standard:human', 'standard:human:time=60', 'standard:human:time=60:lives=1'],
  );
});

test('end() ends a run that is on or paused, once, and nothing else', () => {
  for (const pauses of [false, true]) {
    const { send, play, heard, phase } = rig();
    for (const type of ['end', 'demo', 'end']) send(type);
    assert.equal(phase(), 'demo');
    send('start');
    play(1, Input.Up);
    if (pauses) send('pause');
    send('end');
    send('end');
    assert.deepEqual(
      heard('gameover').map(({ reason, record, score }) => [reason, record, score]),
      [['ended', true, 15]],
    );
    assert.equal(phase(), 'over');
  }
});

test("end() from a listener comes after the rest of the tick's events", () => {
  const { send, play, environment, state } = rig({ aiSpeed: 16, ai: true });
  environment.listener = (type) => type === 'score' && send('end');
  send('start');
  play(2);
  assert.deepEqual(
    environment.log.slice(2).map(({ type }) => type),
    ['score', 'score', 'gameover', 'phasechange'],
  );
  assert.equal(state().tick, 1);
});

test("a new limit waits for a person's next run", () => {
  const { send, set, heard } = rig();
  send('start');
  set({ timeLimit: 30 });
  send('applySettings');
  send('restart');
  assert.deepEqual(
    heard('gamestart').map(({ timeLimit }) => timeLimit),
    [null, 30],
  );
});
