import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksumOf } from '../../../src/core/hash.js';

test('any change of value, order or nesting changes the checksum', () => {
  const values = [0, 0.5, true, null, 'x', [1, 2], [2, 1], [[1], 2], Uint8Array.of(1, 3)];
  assert.equal(new Set(values.map((value) => checksumOf([value]))).size, values.length);
});

test('the kind of list does not count', () => {
  assert.equal(checksumOf([Uint8Array.of(1, 3)]), checksumOf([[1, 3]]));
});
