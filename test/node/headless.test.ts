import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as headless from '../../src/headless.js';
import { strander } from '../browser/support/games.js';
import { headlessContract } from './headless-contract.js';

test('the headless entry exports the games, Input and ReplayError, and nothing else', () => {
  assert.deepEqual(Object.keys(headless).sort(), [
    'Input',
    'ReplayError',
    'deepMiner',
    'digger',
    'justDig',
    'qbert',
  ]);
  assert.deepEqual(headless.Input, { None: 0, Up: 1, Down: 2, Left: 4, Right: 8, Action: 16 });
});

headlessContract('digger', headless.digger, {
  reasons: ['emerald', 'streak', 'gold', 'shot', 'crush', 'cherry', 'eat'],
  causes: ['nobbin', 'hobbin', 'bag'],
});

headlessContract('qbert', headless.qbert, {
  reasons: ['cube', 'ball', 'slick', 'lure', 'disc', 'round'],
  causes: ['fall', 'egg', 'coily', 'dark-ball', 'ugg', 'wrongway'],
});

headlessContract('deepMiner', headless.deepMiner, {
  reasons: `coal copper bauxite iron pyrite silver cinnabar methane-ice gold obsidian amber
    trilobite uranium emerald ruby tanzanite diamond painite unobtanium`.split(/\s+/),
  causes: ['fall', 'heat', 'fuel'],
  loser: strander,
});

headlessContract('justDig', headless.justDig, {
  reasons: ['pop', 'crush', 'gem', 'wave'],
  causes: ['nib', 'puffin', 'mottle', 'rock'],
});
