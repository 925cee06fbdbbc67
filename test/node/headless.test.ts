import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as headless from '../../src/headless.js';
import { strander } from '../browser/support/games.js';
import { LISTED } from '../games.js';
import { headlessContract } from './headless-contract.js';

test('the headless entry exports the games and four other names, and nothing else', () => {
  assert.deepEqual(
    Object.keys(headless).sort(),
    ['Input', 'ReplayError', 'defineGame', 'pointerAt', ...LISTED.map(({ name }) => name)].sort(),
  );
  assert.deepEqual(headless.Input, { None: 0, Up: 1, Down: 2, Left: 4, Right: 8, Action: 16 });
});

for (const { name, reasons, causes } of LISTED)
  headlessContract(name, headless[name], {
    reasons,
    causes,
    ...(name === 'deepMiner' && { loser: strander }),
  });
