import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, fraction, randomFrom } from '../../../src/core/random.js';

const draws = (random) => Array.from({ length: 8 }, () => fraction(random));

test('a stream is decided by its name, and by where the parts of the name divide', () => {
  assert.deepEqual(draws(randomFrom('a', 1)), draws(randomFrom('a', '1')));
  assert.notDeepEqual(draws(randomFrom('a', 1)), draws(randomFrom('a', 2)));
  assert.notDeepEqual(draws(randomFrom('ab', 'c')), draws(randomFrom('a', 'bc')));
});

test('a copy of a stream has the same future', () => {
  const random = randomFrom('copy');
  draws(random);
  assert.deepEqual(draws({ ...random }), draws(random));
});

test('below covers its range evenly', () => {
  const random = randomFrom('dice');
  const counts = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < 60_000; i++) counts[below(random, 6)]++;
  assert.equal(counts.length, 6);
  for (const count of counts) assert.ok(Math.abs(count - 10_000) < 400, String(counts));
});
