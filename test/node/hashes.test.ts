import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { playForHashes } from '../hashes.js';

const FILE = new URL('../fixtures/hashes.json', import.meta.url);

// After a change to a pilot or a state's layout, run this with UPDATE_HASHES=1. A change to a
// game's outcomes must also raise its rules number.
test('Node plays the seeds to the hashes that the browsers must match', () => {
  const hashes = playForHashes();
  if (process.env.UPDATE_HASHES) writeFileSync(FILE, `${JSON.stringify(hashes, null, 2)}\n`);
  assert.deepEqual(hashes, JSON.parse(readFileSync(FILE, 'utf8')));
});
