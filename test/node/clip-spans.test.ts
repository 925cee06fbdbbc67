import assert from 'node:assert/strict';
import { test } from 'node:test';
import { askedSpan, bestSpan, moveEnd } from '../../src/clips/span.js';

/** A run that awards these points, by tick. */
const runWith = (ticks, awards) => ({
  replay: { ticks },
  simulationAt: () => ({ state: { tick: 0, score: 0 } }),
  step({ state }) {
    state.score += awards[++state.tick] ?? 0;
    return [];
  },
});

test('the best ten seconds hold the largest award, with time before and after it', async () => {
  const { from, to } = await bestSpan(runWith(6000, { 100: 50, 4000: 900, 5900: 50 }));
  assert.equal(to - from, 600);
  assert.ok(from <= 4000 - 180 && to >= 4000 + 120, `${from} to ${to}`);
});

test('a busy stretch beats one bonus of as many points', async () => {
  const { from, to } = await bestSpan(runWith(6000, { 900: 300, 3000: 100, 3060: 100, 3120: 100 }));
  assert.ok(from < 3000 && to > 3120);
});

test('the best span stays within the run', async () => {
  assert.deepEqual(await bestSpan(runWith(250, {})), { from: 0, to: 250 });
  assert.deepEqual(await bestSpan(runWith(1230, { 1230: 9 })), { from: 630, to: 1230 });
});

test('one end alone gives ten seconds, and ends are clamped to the run', () => {
  assert.deepEqual(askedSpan({ from: 100 }, 9000), { from: 100, to: 700 });
  assert.deepEqual(askedSpan({ to: Infinity }, 9000), { from: 8400, to: 9000 });
  assert.deepEqual(askedSpan({ from: -5, to: 3600 }, 9000), { from: 0, to: 3600 });
});

test('a span that is too long, empty or no number is refused', () => {
  assert.throws(() => askedSpan({ from: 0, to: 3601 }, 9000), /at most 60 seconds/);
  assert.throws(() => askedSpan({ from: 9000 }, 9000), /before to, in a run of 9000 ticks/);
  assert.throws(() => askedSpan({ from: '5' }, 9000), /from must be a number/);
});

test('an end that is moved takes the other along, to keep between 1 and 60 seconds', () => {
  const span = { from: 600, to: 1200 };
  assert.deepEqual(moveEnd(span, 'from', 900, 9000), { from: 900, to: 1200 });
  assert.deepEqual(moveEnd(span, 'from', 9000, 9000), { from: 8940, to: 9000 });
  assert.deepEqual(moveEnd(span, 'to', 5000, 9000), { from: 1400, to: 5000 });
  assert.deepEqual(moveEnd({ from: 0, to: 20 }, 'to', 0, 20), { from: 0, to: 20 });
});
