import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defineGame, Input, pointerAt } from '../../../src/headless.js';
import { PointerControl } from '../../../src/input/pointer.js';
import { defineArcade } from '../../../src/kit.js';
import { internalsOf } from '../../../src/kit/define-game.js';
import { KitSteering } from '../../../src/kit/steering.js';
import { checkGame } from '../../../src/kit/testing.js';
import { played, trace, traceOf } from './trace.js';

/** The trace game behind its steering, drawn at half its pointer's size. */
function steered() {
  const { sim } = internalsOf(trace, 'test');
  const state = sim.start({ seed: 'a', pace: 'standard', startStage: 1 });
  const control = new PointerControl(new KitSteering(sim.pointer));
  return {
    control,
    report: (type, x, y) => control.report({ type, at: { x, y }, isTouch: true, pixel: 1 }),
    tick(buttons = 0) {
      sim.step(state, control.next({ state, size: { width: 160, height: 120 } }, buttons), []);
      return Object.values(state.custom);
    },
  };
}

test('the pointer starts in the middle, stays on the board and keeps its place', () => {
  const seen = (...inputs) => played(trace, inputs).observe();
  assert.deepEqual(seen(), { x: 160, y: 120, input: 0 });
  assert.deepEqual(seen(pointerAt(39.6, 190) | Input.Action), { x: 40, y: 190, input: 16 });
  assert.deepEqual(seen(pointerAt(-5, 5000), Input.Up), { x: 0, y: 239, input: 1 });
  assert.deepEqual(seen(pointerAt(NaN, Infinity)), { x: 0, y: 239, input: 0 });
});

test('a mistake in a pointer or an address is named', () => {
  const look = { title: 'Trace', size: { width: 64, height: 64 }, draw() {} };
  assert.throws(() => traceOf(1025, 10), /pointer.width must be a whole number from 1 to 1024/);
  for (const [options, message] of [
    [{ images: { sky: 5 } }, /images.sky must be the address of a file/],
    [{ sounds: { hit: '' } }, /sounds.hit must be the address/],
    [{ music: [] }, /music must be the address/],
  ])
    assert.throws(() => defineArcade(trace, { ...look, ...options }), message);
});

test('a press is the action button at its place, and a drag goes on off the board', () => {
  const { report, tick } = steered();
  report('move', 10, 20);
  assert.deepEqual(tick(), [20, 40, 0]);
  report('down', 30, 20);
  assert.deepEqual(tick(), [60, 40, 16]);
  report('move', 500, -9);
  assert.deepEqual(tick(), [319, 0, 16]);
  report('up', 500, -9);
  assert.deepEqual(tick(), [319, 0, 0]);
});

test('two taps between ticks are two presses, and a pause lets go', () => {
  const { control, report, tick } = steered();
  for (const type of ['down', 'up', 'down', 'up']) report(type, 5, 5);
  assert.deepEqual(
    [tick(), tick(), tick(), tick()].map(([, , input]) => input),
    [16, 0, 16, 0],
  );
  report('down', 5, 5);
  tick();
  control.cancel();
  assert.equal(tick()[2], 0);
});

test('keys move the pointer on from where the mouse left it, and it stays there', () => {
  const { report, tick } = steered();
  report('move', 0, 60);
  tick();
  assert.deepEqual(
    [tick(Input.Right), tick()],
    [
      [1, 120, 8],
      [1, 120, 0],
    ],
  );
  for (let held = 0; held < 60; held++) tick(Input.Right | Input.Up);
  assert.deepEqual(tick(), [319, 0, 0]);
});

test('checkGame moves the pointer, as far as the edges', () => {
  checkGame(trace, { ticks: 300 });
  const step = (_, __, { pointer }) => pointer.x === 99 && Math.random();
  const pointer = { width: 100, height: 100 };
  const game = defineGame({ name: 'edge-game', rules: 1, pointer, start: () => ({}), step });
  assert.throws(() => checkGame(game), /Math.random/);
});
