import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { rig } from './rig.js';

const { Up, Down, Right } = Input;

test('the demo begins after 20 idle seconds, and a press starts the wait over', () => {
  const { machine, play } = rig();
  play(19 * 60);
  machine.wake();
  play(19 * 60);
  assert.equal(machine.phase, 'title');
  play(2 * 60);
  assert.equal(machine.phase, 'demo');
  machine.wake();
  assert.equal(machine.phase, 'title');
});

test('the demo hides the seed, sets no record and sends only phase changes', () => {
  const { machine, world, play, set } = rig({ seed: 'secret' });
  machine.demo();
  play(10);
  assert.ok(machine.match.state.score > 0);
  assert.notEqual(machine.match.state.seed, 'secret');
  machine.wake();
  set({ ai: true });
  assert.deepEqual(
    world.log.map(({ type }) => type),
    ['phasechange', 'phasechange'],
  );
  assert.equal(machine.match.best, 0);
});

test('nothing needs frames when paused, or on a title with no demo to wait for', () => {
  assert.equal(rig().machine.needsFrames, true);
  for (const given of [{ noDemo: true }, { noAi: true }])
    assert.equal(rig(given).machine.needsFrames, false);
  const { machine } = rig();
  machine.start();
  machine.pause();
  assert.equal(machine.needsFrames, false);
});

test('an ai game starts itself and plays again, but not after stop()', () => {
  const { machine, play, heard } = rig({ ai: true, pilot: () => ({ act: () => Down }) });
  play(10);
  assert.equal(machine.phase, 'over');
  play(4 * 60);
  assert.equal(heard('gamestart').length, 2);
  machine.stop();
  play(30 * 60);
  assert.equal(machine.phase, 'title');
});

test('with reduced motion nothing starts by itself', () => {
  for (const ai of [true, false]) {
    const { machine, world, play } = rig({ ai });
    world.calm = true;
    play(30 * 60);
    assert.equal(machine.phase, 'title');
  }
});

test('ai-speed speeds up the AI and never a person', () => {
  const { machine, play, set } = rig({ aiSpeed: 4 });
  machine.start();
  play(60);
  assert.equal(machine.match.state.tick, 60);
  set({ ai: true });
  play(60);
  assert.equal(machine.match.state.tick, 300);
});

test('a machine too slow for ai-speed slows the game, and never catches up', () => {
  let cost = 4;
  const slow = rig({
    ai: true,
    aiSpeed: 16,
    pilot: () => ({ act: () => ((slow.world.time += cost), 0) }),
  });
  slow.machine.start();
  slow.play(60);
  assert.equal(slow.machine.match.state.tick, 180);
  cost = 0;
  slow.play(1);
  assert.equal(slow.machine.match.state.tick, 180 + 16 + 3);
});

test('each event of a tick has the standing right after it', () => {
  const { machine, world, play } = rig();
  machine.start();
  play(1, Up | Right | Down);
  assert.deepEqual(
    world.log.slice(2).map(({ type, score, stage, lives }) => [type, score, stage, lives]),
    [
      ['score', 10, 1, 3],
      ['score', 15, 1, 3],
      ['stageclear', 15, 2, 3],
      ['death', 15, 2, 2],
    ],
  );
});

test("a listener that restarts hears the old run's events first", () => {
  const { machine, world, play } = rig();
  machine.start();
  world.listener = (type, { points }) => points === 10 && machine.restart();
  play(1, Up);
  assert.deepEqual(
    world.log.slice(2).map(({ type }) => type),
    ['score', 'score', 'gamestart'],
  );
});

test('a listener that always restarts does not hang the page', () => {
  const { machine, world, heard } = rig();
  world.listener = (type) => type === 'gamestart' && machine.restart();
  machine.start();
  assert.ok(heard('gamestart').length <= 200);
});

test("a new seed never discards a person's run, even while the AI has it", () => {
  const { machine, play, set, heard } = rig({ seed: 'a' });
  machine.start();
  set({ ai: true, seed: 'b' });
  play(1);
  machine.reconsider();
  assert.equal(machine.match.state.seed, 'a');
  machine.restart();
  assert.deepEqual(
    heard('gamestart').map(({ seed }) => seed),
    ['a', 'b'],
  );
});

test('daily is the UTC date, and no seed is a fresh one each run', () => {
  assert.equal(rig({ seed: ' Daily' }).machine.match.state.seed, '2026-03-05');
  const { machine, heard } = rig();
  const shown = machine.match.state.seed;
  machine.start();
  machine.restart();
  assert.equal(heard('gamestart')[0].seed, shown);
  assert.notEqual(heard('gamestart')[1].seed, shown);
});

test('one AI move makes the run an AI run for good', () => {
  const { machine, play, set, heard } = rig();
  machine.start();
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
  const { machine, play } = rig({ ai: true, pilot: () => ({ act }) });
  machine.start();
  play(5);
  assert.deepEqual([machine.match.state.tick, machine.match.state.score], [5, 0]);
});

test('setting a pilot leaves the run with the one it has', () => {
  const { machine, play, set } = rig({ ai: true });
  play(2);
  set({ pilot: () => ({ act: () => Down }) });
  machine.reconsider();
  play(5);
  assert.equal(machine.match.state.lives, 3);
});
