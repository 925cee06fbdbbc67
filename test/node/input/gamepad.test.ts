import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Gamepads } from '../../../src/input/gamepad.js';

/** The presses that a stick makes as it goes through these positions. */
function pressesOf(positions, isDiagonal = false) {
  const presses = [];
  const pads = new Gamepads(
    { press: (_, [action]) => presses.push(action), release() {} },
    isDiagonal,
  );
  for (const axes of positions)
    pads.poll({ getGamepads: () => [{ mapping: 'standard', axes, buttons: [] }] });
  return presses.join(' ');
}

const jitter = (one, other) => Array.from({ length: 20 }, (_, at) => (at % 2 ? other : one));

test('a stick that jitters round any threshold presses once', () => {
  assert.equal(pressesOf(jitter([0, 0.52], [0, 0.47])), 'down');
  assert.equal(pressesOf(jitter([0.58, 0.8], [0.54, 0.8])), 'right down');
  assert.equal(pressesOf(jitter([0.03, 0.9], [-0.03, 0.9]), true), 'down');
});

test('a stick that comes back to rest, or really turns, presses again', () => {
  const [rest, down, left] = [
    [0, 0],
    [0, 1],
    [-1, 0],
  ];
  assert.equal(pressesOf([down, rest, down, left]), 'down down left');
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  assert.equal(pressesOf(corners, true), 'up right down left');
});
