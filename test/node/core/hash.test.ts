import assert from 'node:assert/strict';
import { test } from 'node:test';
import { digest } from '../../../src/core/hash.js';

test('a digest is eight hex digits, whatever the order of the fields', () => {
  assert.match(digest({ a: 1, b: [2] }), /^[0-9a-f]{8}$/);
  assert.equal(digest({ a: 1, b: [2] }), digest({ b: [2], a: 1 }));
});

test('any change of value, order or nesting changes the digest', () => {
  const values = [0, 0.5, true, null, 'x', [1, 2], [2, 1], [[1], 2], Uint8Array.of(1, 3)];
  assert.equal(new Set(values.map((value) => digest({ value }))).size, values.length);
});
