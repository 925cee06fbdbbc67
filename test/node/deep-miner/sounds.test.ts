import assert from 'node:assert/strict';
import { test } from 'node:test';
import { INTERFACE_CUES } from '../../../src/audio/interface-cues.js';
import { minerSounds } from '../../../src/games/deep-miner/sounds.js';

test('the fanfare of a win silences the stingers that follow it', () => {
  const { retire, gameover } = minerSounds.cues;
  for (const other of [gameover, INTERFACE_CUES.record]) {
    assert.deepEqual([retire.bus, other.bus], ['stingers', 'stingers']);
    assert.ok(retire.rank > other.rank);
  }
});
