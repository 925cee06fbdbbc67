import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { rig } from './rig.js';

const { Up, Down, Right } = Input;

test('the demo begins after 20 idle seconds, and a press starts the wait over', () => {
  const { send, play, phase } = rig();
  play(19 * 60);
  send('wake');
  play(19 * 60);
  assert.equal(phase(), 'title');
  play(2 * 60);
  assert.equal(phase(), 'demo');
  send('wake');
  assert.equal(phase(), 'title');
});

test('the demo hides the seed, sets no record and sends only phase changes', () => {
  const { environment, send, set, play, state, run } = rig({ seed: 'secret' });
  send('demo');
  play(10);
  assert.ok(state().score > 0);
  assert.notEqual(state().seed, 'secret');
  send('wake');
  set({ ai: true });
  assert.deepEqual(
    environment.log.map(({ type }) => type),
    ['phasechange', 'phasechange'],
  );
  assert.equal(run().record.best, 0);
});

test('nothing needs frames when paused, or on a title with no demo to wait for', () => {
  assert.equal(rig().machine.needsFrames, true);
  for (const given of [{ noDemo: true }, { noAi: true }])
    assert.equal(rig(given).machine.needsFrames, false);
  const { machine, send } = rig();
  send('start');
  send('pause');
  assert.equal(machine.needsFrames, false);
});

test('an ai game starts itself and plays again, but not after stop()', () => {
  const { send, play, heard, phase } = rig({ ai: true, pilot: () => ({ act: () => Down }) });
  play(10);
  assert.equal(phase(), 'over');
  play(4 * 60);
  assert.equal(heard('gamestart').length, 2);
  send('stop');
  play(30 * 60);
  assert.equal(phase(), 'title');
});

test('with reduced motion nothing starts by itself', () => {
  for (const ai of [true, false]) {
    const { updatePage, play, phase } = rig({ ai });
    updatePage({ reducedMotion: true });
    play(30 * 60);
    assert.equal(phase(), 'title');
  }
});

test('ai-speed speeds up the AI and never a person', () => {
  const { send, set, play, state } = rig({ aiSpeed: 4 });
  send('start');
  play(60);
  assert.equal(state().tick, 60);
  set({ ai: true });
  play(60);
  assert.equal(state().tick, 300);
});

test('a machine too slow for ai-speed slows the game, and never catches up', () => {
  let cost = 4;
  const slow = rig({
    ai: true,
    aiSpeed: 16,
    pilot: () => ({ act: () => ((slow.environment.time += cost), 0) }),
  });
  slow.send('start');
  slow.play(60);
  assert.equal(slow.state().tick, 180);
  cost = 0;
  slow.play(1);
  assert.equal(slow.state().tick, 180 + 16 + 3);
});

test('each event of a tick has the standing right after it', () => {
  const { environment, send, play } = rig();
  send('start');
  play(1, Up | Right | Down);
  assert.deepEqual(
    environment.log.slice(2).map(({ type, score, stage, lives }) => [type, score, stage, lives]),
    [
      ['score', 10, 1, 3],
      ['score', 15, 1, 3],
      ['stageclear', 15, 2, 3],
      ['death', 15, 2, 2],
    ],
  );
});

test("a listener that restarts hears the old run's events first", () => {
  const { environment, send, play } = rig();
  send('start');
  environment.listener = (type, { points }) => points === 10 && send('restart');
  play(1, Up);
  assert.deepEqual(
    environment.log.slice(2).map(({ type }) => type),
    ['score', 'score', 'gamestart'],
  );
});

test('a listener that always restarts does not hang the page', () => {
  const { environment, send, heard } = rig();
  environment.listener = (type) => type === 'gamestart' && send('restart');
  send('start');
  assert.ok(heard('gamestart').length <= 200);
});

test("a new seed never discards a person's run, even while the AI has it", () => {
  const { send, set, play, heard, state } = rig({ seed: 'a' });
  send('start');
  set({ ai: true, seed: 'b' });
  play(1);
  send('applySettings');
  assert.equal(state().seed, 'a');
  send('restart');
  assert.deepEqual(
    heard('gamestart').map(({ seed }) => seed),
    ['a', 'b'],
  );
});

test('daily is the UTC date, and no seed is a fresh one each run', () => {
  assert.equal(rig({ seed: ' Daily' }).state().seed, '2026-03-05');
  const { send, heard, state } = rig();
  const shown = state().seed;
  send('start');
  send('restart');
  assert.equal(heard('gamestart')[0].seed, shown);
  assert.notEqual(heard('gamestart')[1].seed, shown);
});

test('one AI move makes the run an AI run for good', () => {
  const { send, set, play, heard } = rig();
  send('start');
  play(1, Up);
  set({ ai: true });
  play(1);
  set({ ai: false });
  play(1, Up);
  assert.deepEqual(
    heard('score').map(({ player }) => player),
    ['human', 'human', 'ai', 'ai', 'ai', 'ai'],
  );
});

test("the host's pilot gets a copy, and a result that is no integer counts as None", () => {
  const act = (run) => (run.step(Up), '1');
  const { send, play, state, environment } = rig({ ai: true, pilot: () => ({ act }) });
  environment.warnings = [];
  send('start');
  play(5);
  assert.deepEqual([state().tick, state().score, environment.warnings.length], [5, 0, 1]);
});

test('setting a pilot leaves the run with the one it has', () => {
  const { send, set, play, state } = rig({ ai: true });
  play(2);
  set({ pilot: () => ({ act: () => Down }) });
  send('applySettings');
  play(5);
  assert.equal(state().lives, 3);
});
