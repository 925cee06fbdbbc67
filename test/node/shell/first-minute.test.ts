/** The wait for the first move, and the lessons. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { fakeStorage, rig } from './rig.js';

function idle({ machine }, seconds) {
  for (let frame = 0; frame < seconds * 60; frame++) machine.advance(1 / 60);
}

test('after a press on Play or New game no tick is played until the first input', () => {
  const game = rig();
  for (const intent of [{ type: 'play' }, { type: 'playAgain' }]) {
    game.machine.press(intent);
    idle(game, 9);
    assert.deepEqual([game.phase(), game.state().tick], ['playing', 0]);
    game.machine.input.press('key', ['up']);
    game.machine.input.release('key');
    idle(game, 0.1);
    assert.equal(game.state().score, 15);
    game.send('end');
  }
  assert.equal(game.heard('gamestart').length, 2);
});

test('the wait lasts for ten seconds at most, and a pause begins it again', () => {
  const game = rig();
  game.machine.press({ type: 'play' });
  idle(game, 9);
  for (let presses = 0; presses < 2; presses++) game.machine.press({ type: 'togglePause' });
  idle(game, 9);
  assert.equal(game.state().tick, 0);
  idle(game, 2);
  assert.ok(game.state().tick > 50);
});

test('the methods and the AI start at once', () => {
  for (const start of [
    (game) => game.send('start'),
    (game) => game.machine.press({ type: 'watchAi' }),
  ]) {
    const game = rig();
    start(game);
    idle(game, 1);
    assert.ok(game.state().tick > 50);
  }
});

function withLessons(storage, given, before = []) {
  const lesson = (id, button, label = id) => ({
    ...{ id, label, isDue: () => true },
    isLearnt: (_, input) => input === button,
  });
  const lessons = [
    ...before,
    lesson('score', Input.Up, { keys: 'byKeys', pad: 'byPad', mouse: 'byMouse', touch: 'byTouch' }),
    lesson('left', Input.Left),
  ];
  const steering = { stop() {}, next: () => Input.None };
  const game = rig(given, storage, {
    controls: { directions: 'combine', createSteering: () => steering },
    ui: { labels: {}, hud: { read: () => ({}) }, banner() {}, lessons },
  });
  game.send('start');
  return { ...game, prompt: () => game.machine.snapshot.banner?.text };
}

test('one lesson shows at a time, and not again once it is learnt, in any tab', () => {
  const storage = fakeStorage();
  const [one, other] = [withLessons(storage), withLessons(storage)];
  assert.deepEqual([one.prompt(), other.prompt()], ['byKeys', 'byKeys']);
  one.play(1, Input.Up);
  assert.equal(one.prompt(), 'left');
  other.play(1, Input.Left);
  assert.equal(withLessons(storage).prompt(), undefined);
});

test('a lingering lesson stays through a short gap, but not once it is learnt', () => {
  const game = withLessons(fakeStorage(), {}, [
    {
      ...{ id: 'fire', label: 'fire', lingers: 10 },
      isDue: ({ tick }) => tick % 20 === 1,
      isLearnt: (_, input) => input === Input.Right,
    },
  ]);
  const prompts = [[8], [8], [8], [1, Input.Right]].map(([ticks, input]) => {
    game.play(ticks, input);
    return game.prompt();
  });
  assert.deepEqual(prompts, ['fire', 'byKeys', 'fire', 'byKeys']);
});

test('a lesson is worded for the device in use, unless the board takes no pointer', () => {
  for (const [given, facts, prompt] of [
    [{}, { device: 'mouse' }, 'byMouse'],
    [{}, { hasTouch: true }, 'byTouch'],
    [{}, { device: 'pad' }, 'byPad'],
    [{ noPointer: true }, { device: 'mouse' }, 'byKeys'],
    [{ noPointer: true }, { hasTouch: true }, 'byPad'],
  ]) {
    const game = withLessons(fakeStorage(), given);
    game.updatePage(facts);
    assert.equal(game.prompt(), prompt);
  }
});

test('the AI learns no lesson for the player', () => {
  const storage = fakeStorage();
  withLessons(storage, { ai: true }).play(5);
  assert.equal(withLessons(storage).prompt(), 'byKeys');
});
