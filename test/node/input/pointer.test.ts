import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { PointerControl } from '../../../src/input/pointer.js';

/** Runs a script of reports (`[type, x]`), numbers of ticks and functions, and gives the calls that a steering gets. */
function callsFor(script, { isTouch = true, swipes = true } = {}) {
  const calls = [];
  const note = (call) => calls.at(-1) === call || calls.push(call);
  const control = new PointerControl({
    press: ({ x }) => note(`press ${x}`),
    drag: ({ x }) => note(`drag ${x}`),
    release: (isTap) => note(isTap ? 'tap' : 'release'),
    hover: ({ x }) => note(`hover ${x}`),
    stop: () => note('stop'),
    next: () => Input.None,
    ...(swipes && { swipe: ({ x }) => note(`swipe ${Math.sign(x)}`) }),
  });
  const state = { lives: 3, stage: 1 };
  const tick = (buttons = Input.None) => control.next({ state, size: {} }, buttons);
  for (const step of script) {
    if (typeof step === 'function') step({ control, state, tick });
    else if (typeof step === 'number') for (let left = step; left > 0; left--) tick();
    else control.report({ type: step[0], at: { x: step[1], y: 0 }, isTouch, pixel: 1 });
  }
  return calls;
}

test('a tap is a press and its release, however quick', () => {
  for (const isTouch of [true, false])
    assert.deepEqual(callsFor([['down', 5], ['up', 5], 2], { isTouch }), ['press 5', 'tap']);
});

test('a mouse presses at once, and a finger once it has rested', () => {
  assert.deepEqual(callsFor([['down', 5], 1], { isTouch: false }), ['press 5']);
  assert.deepEqual(callsFor([['down', 5], 1], { swipes: false }), ['press 5']);
  assert.deepEqual(callsFor([['down', 5], 5]), []);
  assert.deepEqual(callsFor([['down', 5], 20, ['move', 90], 1, ['up', 90], 1]), [
    ...['press 5', 'drag 5', 'drag 90', 'release'],
  ]);
});

test('a flick is a swipe and no press, and becomes a drag if the finger stays', () => {
  assert.deepEqual(callsFor([['down', 50], 2, ['move', 20], 2, ['up', 10], 9]), ['swipe -1']);
  assert.deepEqual(callsFor([['down', 50], ['up', 90], 2]), ['swipe 1']);
  assert.deepEqual(callsFor([['down', 50], 2, ['move', 90], 30]), ['swipe 1', 'drag 90']);
});

test('a mouse with no button down only hovers', () => {
  assert.deepEqual(callsFor([['move', 1], ['move', 2], 1], { isTouch: false }), ['hover 2']);
});

test('a direction key, a lost life, a new stage and a pause each stop the steering', () => {
  for (const step of [
    ({ tick }) => assert.equal(tick(Input.Left), Input.Left),
    ({ state }) => state.lives--,
    ({ state }) => state.stage++,
    ({ control }) => control.cancel(),
  ])
    assert.deepEqual(callsFor([1, step, 1]), ['stop']);
  assert.deepEqual(callsFor([1, ({ tick }) => tick(Input.Action), 1]), []);
});
