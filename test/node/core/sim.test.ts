import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  clearStage,
  endRun,
  createRunState,
  isRunEvent,
  loseLife,
  awardWithLives,
  publicEvent,
} from '../../../src/core/sim.js';

const at = { x: 0, y: 0 };
const EXTRA_LIVES = { every: 100, effect: () => ({ type: 'extra-life', at }) };

function busyTick() {
  const options = { seed: 'stamps', pace: 'standard', startStage: 1 };
  const state = { nextLifeAt: 100, ...createRunState(options, { rules: 1, lives: 3 }) };
  const events = [];
  awardWithLives(state, events, 'small', { type: 'prize', at, points: 99 }, EXTRA_LIVES);
  awardWithLives(state, events, 'large', { type: 'prize', at, points: 101 }, EXTRA_LIVES);
  loseLife(state, events, 'fall');
  clearStage(state, events);
  endRun(state, events, 'won');
  return events;
}

test('each event of a tick has the standing right after it, with the lives that it earned', () => {
  assert.deepEqual(
    busyTick()
      .filter(isRunEvent)
      .map(({ after }) => after),
    [
      { score: 99, stage: 1, lives: 3 },
      { score: 200, stage: 1, lives: 5 },
      { score: 200, stage: 1, lives: 4 },
      { score: 200, stage: 2, lives: 4 },
      { score: 200, stage: 2, lives: 4 },
    ],
  );
});

test('an award comes first, then its effect, then an effect for each life', () => {
  assert.deepEqual(
    busyTick()
      .slice(2, 7)
      .map(({ type }) => type),
    ['score', 'prize', 'extra-life', 'extra-life', 'death'],
  );
});

test('a public event has only its documented fields', () => {
  assert.deepEqual(busyTick().filter(isRunEvent).map(publicEvent), [
    { type: 'score', points: 99, reason: 'small' },
    { type: 'score', points: 101, reason: 'large' },
    { type: 'death', cause: 'fall' },
    { type: 'stageclear', cleared: 1 },
    { type: 'gameover', won: true, record: false, reason: 'won' },
  ]);
});
