import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Continuity } from '../../../src/core/time.js';

test('only the very next tick follows: not the first, a repeat, a gap or a step back', () => {
  const continuity = new Continuity();
  assert.deepEqual(
    [0, 1, 1, 2, 5, 6, 3].map((tick) => continuity.follows(tick)),
    [false, true, false, true, false, true, false],
  );
});
