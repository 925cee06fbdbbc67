import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { below, randomFrom } from '../../../src/core/random.js';
import { ALPHABET, writeNumber, writeText } from '../../../src/core/replay/digits.js';
import { seal, unseal } from '../../../src/core/replay/envelope.js';
import { Input, pointerAt, ReplayError } from '../../../src/headless.js';
import { mouseMinute, played, trace, traceOf } from './trace.js';

const ticksOf = (spans) => [...spans].flatMap(([input, ticks]) => Array(ticks).fill(input));
const inputsOf = (game, text) => ticksOf(game.inspect(text).inputs());
const write = (fields) =>
  fields
    .map((field) => (typeof field === 'string' ? writeText(field) : writeNumber(field)))
    .join('');
const header = (ticks) => write(['trace-game', 1, 'a', 0, 1, 3, 0, '', 1, 0, 0, ticks]);

/** A replay of five ticks, with its pointer given as bits. */
function forged({ ticks = 5, seats = 1, width = 320, buttons = [0, ticks], bits, after = '' }) {
  const pointer = bits
    .replaceAll(' ', '')
    .replace(/.{1,6}/g, (six) => ALPHABET[parseInt(six.padEnd(6, '0'), 2)]);
  const tracks = [write(buttons), pointer].map((track) => writeNumber(track.length) + track);
  return seal(2, header(ticks) + write([seats, width, 240]) + tracks.join('') + after);
}

test('any inputs come back as the same run, on a board of any size', () => {
  const side = fc.oneof(fc.constantFrom(1, 2, 1024), fc.integer({ min: 1, max: 1024 }));
  const near = fc.tuple(fc.nat(3), fc.nat(3)).map(([x, y]) => pointerAt(x, y));
  const span = fc.tuple(fc.oneof(fc.integer(), fc.nat(31), near), fc.nat(4));
  const comesBack = (width, height, spans) => {
    const game = traceOf(width, height);
    const run = played(game, ticksOf(spans));
    const text = run.exportReplay();
    assert.equal(game.verify(text).score, run.score);
    const again = played(game, inputsOf(game, text));
    assert.deepEqual([again.hash(), again.exportReplay()], [run.hash(), text]);
  };
  fc.assert(fc.property(side, side, fc.array(span, { maxLength: 40 }), comesBack), {
    seed: 1,
    numRuns: 300,
  });
});

test('a run is in format 1 until its pointer moves', () => {
  const versionOf = (inputs) => unseal(played(trace, inputs).exportReplay()).version;
  const still = [Input.Action, pointerAt(160, 120) | Input.Up, 0];
  assert.deepEqual([[], still, [...still, pointerAt(160, 121)]].map(versionOf), [1, 1, 2]);
});

test('a minute of steady mouse movement fits in 4,000 characters, and a rest takes a few', () => {
  for (const [width, height] of [
    [160, 200],
    [320, 240],
  ])
    for (const hertz of [125, 1000]) {
      const run = played(traceOf(width, height), mouseMinute(1, width, height, hertz));
      assert.ok(run.exportReplay().length < 4000);
    }
  assert.ok(played(trace, Array(3600).fill(pointerAt(9, 9))).exportReplay().length < 90);
});

test('the reader follows the manual, and takes no second way to write a path', () => {
  // A rest of 1, a step right, a move with no step, and a rest of 2.
  const bits = '010 0111 0101 011';
  const path = [160, 161, 161, 161, 161].map((x) => pointerAt(x, 120));
  assert.deepEqual(inputsOf(trace, forged({ bits })), path);
  for (const [what, text, code = 'damaged'] of [
    ['a second seat', forged({ bits, seats: 2 }), 'newer'],
    ['no seat', forged({ bits, seats: 0 })],
    ['another size', forged({ bits, width: 321 })],
    ['a letter too many', forged({ bits: `${bits} 000000` })],
    ['a bit in the filling', forged({ bits: `${bits} 1` })],
    ['text after the tracks', forged({ bits, after: 'A' })],
    ['a rest in two parts', forged({ bits: '010 0111 0101 1 11 010' })],
    ['a rest past the end', forged({ bits: '010 0111 0101 00100' })],
    ['too few ticks', forged({ bits: '010 0111 0101 010' })],
    ['no movement', forged({ bits: '00110' })],
    ['a place off the board', forged({ ticks: 1, bits: '1 00000000101000001 1' })],
    ['an endless code', forged({ bits: '0'.repeat(600) })],
    ['split buttons', forged({ bits, buttons: [0, 2, 0, 3] })],
    ['buttons that do not exist', forged({ bits, buttons: [32, 5] })],
    ['a place in format 1', seal(1, header(5) + write([pointerAt(1, 1), 5]))],
    ['too many ticks', forged({ bits, ticks: 2 ** 40 }), 'too-long'],
  ])
    assert.throws(() => trace.inspect(text), { code }, what);
});

test('a spoilt replay is refused, or is the one text of the run that it holds', () => {
  const random = randomFrom('fuzz');
  const moves = mouseMinute(2, 320, 240, 125);
  const inputs = [...moves.slice(0, 12), 0, 0, 0, 16, ...moves.slice(12, 30)];
  const inputsText = (text) => {
    const { score, ticks } = trace.inspect(text);
    return unseal(text).body.slice(header(ticks).length - 1 + writeNumber(score).length);
  };
  const honest = inputsText(played(trace, inputs).exportReplay());
  let accepted = 0;
  for (let round = 0; round < 5000; round++) {
    const letters = [...honest];
    for (let edits = 1 + below(random, 2); edits > 0; edits--) {
      const added = below(random, 8) ? [ALPHABET[below(random, 64)]] : [];
      letters.splice(below(random, letters.length + 1), below(random, 8) ? 1 : 0, ...added);
    }
    const text = seal(2, header(inputs.length) + letters.join(''));
    try {
      trace.inspect(text);
    } catch (error) {
      assert.ok(error instanceof ReplayError, error);
      continue;
    }
    accepted++;
    assert.equal(inputsText(played(trace, inputsOf(trace, text)).exportReplay()), letters.join(''));
  }
  assert.ok(accepted > 100 && accepted < 4000, `${accepted} were accepted`);
});
