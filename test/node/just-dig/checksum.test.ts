import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRunState } from '../../../src/core/sim.js';
import { digSim } from '../../../src/games/just-dig/sim/index.js';

const OPTIONS = { seed: 'checksum', pace: 'standard', startStage: 10 };
const PARTS = {
  wave: (state) => state,
  digger: (state) => state.digger,
  critter: (state) => state.critters[1],
  rock: (state) => state.rocks[1],
};
/** Every other field must count, so a new one has to be put here or in the checksum. */
const COSMETIC = {
  wave: ['hit', 'gemChain', 'gemTicks', 'nextId'],
  digger: ['hoseAge'],
  critter: ['id', 'length', 'trail'],
  rock: ['id'],
};
const TESTED_ELSEWHERE = [
  ...Object.keys(createRunState(OPTIONS, { rules: 1, lives: 3 })),
  'digger',
  'critters',
  'rocks',
];
const OTHER_WORD = { phase: 'playing', kind: 'nib', action: 'recover', state: 'shaking' };

function changed(field, value) {
  if (Array.isArray(value)) return [...value, 1];
  if (typeof value === 'boolean') return !value;
  return OTHER_WORD[field] ?? value + 100;
}

for (const [name, partOf] of Object.entries(PARTS)) {
  test(`the checksum follows each decisive value of a ${name}, and no cosmetic one`, () => {
    const state = digSim.start(OPTIONS);
    state.digger.hooked = state.critters[2].id;
    const ignored = Object.keys(partOf(state)).filter((field) => {
      if (name === 'wave' && TESTED_ELSEWHERE.includes(field)) return false;
      const copy = digSim.clone(state);
      partOf(copy)[field] = changed(field, partOf(copy)[field]);
      return digSim.checksum(copy) === digSim.checksum(state);
    });
    assert.deepEqual(ignored.sort(), COSMETIC[name].toSorted());
  });
}
