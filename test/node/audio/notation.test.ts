import assert from 'node:assert/strict';
import { test } from 'node:test';
import { phrase, pitchOf, tune } from '../../../src/audio/notation.js';

const SINE = { wave: 'sine' };
const DRUM = { wave: 'noise', pitch: 900, length: 0.1 };
const timing = (tones) => tones.map(({ at, length }) => [at, length]);

test('notes are equal-tempered from A 440', () => {
  assert.equal(pitchOf('A4'), 440);
  assert.equal(pitchOf('A2'), 110);
  assert.equal(pitchOf('C4').toFixed(2), '261.63');
  assert.equal(pitchOf('F#5').toFixed(2), '739.99');
  assert.equal(pitchOf('Bb3'), pitchOf('A#3'));
});

test('a dash holds a note, a dot rests and a bar line takes no time', () => {
  assert.deepEqual(timing(phrase(SINE, 0.5, 'A4 - | - . B4')), [
    [0, 1.5],
    [2, 0.5],
  ]);
});

test('a short part repeats under a long one, and a drum keeps its own length', () => {
  const { tones, length } = tune(1, [SINE, '. A4 - -'], [DRUM, 'x .']);
  assert.equal(length, 4);
  assert.deepEqual(timing(tones), [
    [0, 0.1],
    [1, 3],
    [2, 0.1],
  ]);
});

test('a slip in the notes is refused, and named', () => {
  assert.throws(() => phrase(SINE, 1, 'A4 H4'), /H4 is not a note/);
  assert.throws(() => phrase(SINE, 1, 'x'), /x is not a note/);
  assert.throws(() => tune(1, [SINE, 'A4 - - -'], [DRUM, 'x . .']), /x \. \./);
});
