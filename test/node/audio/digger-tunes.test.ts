import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TICKS_PER_SECOND } from '../../../src/core/time.js';
import { TUNING } from '../../../src/games/digger/sim/tuning.js';
import { DIGGING_TUNE, FUNERAL_MARCH, WILLIAM_TELL } from '../../../src/games/digger/music.js';
import { diggerSounds } from '../../../src/games/digger/sounds.js';

test('each moment of Digger has its tune, or its silence', () => {
  const tuneIn = (phase, more) => diggerSounds.tune({ phase, bonusTicks: 0, ...more });
  assert.equal(tuneIn('playing'), DIGGING_TUNE);
  assert.equal(tuneIn('playing', { bonusTicks: 1 }), WILLIAM_TELL);
  assert.equal(tuneIn('dying', { bonusTicks: 1 }), FUNERAL_MARCH);
  assert.equal(tuneIn('dying', { over: true }), undefined);
  assert.equal(tuneIn('ready'), undefined);
  assert.equal(tuneIn('cleared'), undefined);
});

test('the Funeral March ends within the dying pause', () => {
  assert.ok(FUNERAL_MARCH.length <= TUNING.pause.dying / TICKS_PER_SECOND);
});

test('the fanfares end within their pauses', () => {
  for (const [type, phase] of Object.entries({ ready: 'ready', stageclear: 'cleared' })) {
    const ends = diggerSounds.cues[type].variants.flat().map(({ at, length }) => at + length);
    assert.ok(Math.max(...ends) <= TUNING.pause[phase] / TICKS_PER_SECOND, type);
  }
});
