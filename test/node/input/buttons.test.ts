import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { DEFAULT_KEYS, rebind } from '../../../src/input/actions.js';
import { Buttons } from '../../../src/input/buttons.js';

const { None, Up, Left, Action } = Input;
const ticks = (buttons, count) => Array.from({ length: count }, () => buttons.take());

test('the newest direction wins, and releasing it falls back to one still held', () => {
  const buttons = new Buttons('newest');
  buttons.press('a', Left);
  buttons.press('fire', Action);
  buttons.press('w', Up);
  assert.deepEqual(ticks(buttons, 2), [Up | Action, Up | Action]);
  buttons.release('w');
  assert.equal(buttons.take(), Left | Action);
});

test('directions combine where the game wants that', () => {
  const buttons = new Buttons('combine');
  buttons.press('a', Left);
  buttons.press('w', Up);
  assert.deepEqual(ticks(buttons, 2), [Left | Up, Left | Up]);
});

test('a tap shorter than a tick counts for one tick', () => {
  for (const meeting of ['newest', 'combine', 'press']) {
    const buttons = new Buttons(meeting);
    buttons.press('a', Left);
    buttons.release('a');
    assert.deepEqual(ticks(buttons, 2), [Left, None]);
  }
});

test('each press counts once, with a gap between two of the same button', () => {
  const buttons = new Buttons('press');
  for (const input of [Left, Left, Up]) buttons.press('key', input);
  assert.deepEqual(ticks(buttons, 6), [Left, None, Left, Up, None, None]);
});

test('a key given a new job loses its old one, and an empty list unbinds', () => {
  const keys = rebind(DEFAULT_KEYS, { action: ['KeyM'], pause: [] });
  assert.deepEqual(
    [keys.action, keys.mute, keys.pause, keys.up],
    [['KeyM'], [], [], DEFAULT_KEYS.up],
  );
});
