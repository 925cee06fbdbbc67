import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { createRunState } from '../../../src/core/sim.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { scene } from './scene.js';

const COSMETIC = ['deathCause', 'map', 'nextId', 'id', 'moving'];
/** These follow from the level and the emeralds. */
const DERIVED = ['difficulty', 'emeraldsLeft'];
/** It is `null` in a run of one player. */
const FOR_TWO = ['team'];

test('the checksum follows every field of the state but the cosmetic and derived ones', () => {
  const game = scene(['D#######N', '', '$*']);
  game.hold(Input.Action, 1);
  const { state } = game;
  const before = diggerSim.checksum(state);
  const skipped = [
    ...Object.keys(createRunState(state, { rules: 1, lives: 3 })),
    ...DERIVED,
    ...FOR_TWO,
  ];
  const seen = [];

  (function changeEach(part) {
    for (const [key, value] of Object.entries(part)) {
      if (part === state && skipped.includes(key)) continue;
      if (value && typeof value === 'object') {
        changeEach(value);
        continue;
      }
      part[key] = typeof value === 'boolean' ? !value : value + 1;
      assert.equal(diggerSim.checksum(state) === before, COSMETIC.includes(key), key);
      part[key] = value;
      seen.push(part);
    }
  })(state);

  for (const part of [state.digger, state.monsters[0], state.bags[0], state.fireball, state.dug])
    assert.ok(seen.includes(part));
});
