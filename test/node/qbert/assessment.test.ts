import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Assessment } from '../../../src/games/qbert/ai/assessment.js';
import { BASIC_CAUTION } from '../../../src/games/qbert/ai/safety.js';
import { qbertSim } from '../../../src/games/qbert/game.js';
import { scene } from './scene.js';

function crowd() {
  const { state, add } = scene({ stage: 33, at: [4, 2], discs: [{ side: 'left', row: 3 }] });
  for (const col of [0, 1, 2]) add('dark-ball', [2, col], { rest: 5 * col });
  add('coily', [6, 3]);
  return state;
}

test('the safety search keeps to its steps in a crowd, and reports only the depth that it finished', () => {
  const caution = { ...BASIC_CAUTION, steps: 500 };
  const assessment = new Assessment(crowd(), caution);
  const { depth, exact } = assessment.finish();
  assert.deepEqual([depth, exact], [1, true]);
  assert.ok(assessment.forecast.steps < 3 * caution.steps);
});

test('spread over ticks, between which the planner uses the forecast, it finds the same odds', () => {
  const spread = new Assessment(crowd(), BASIC_CAUTION);
  for (let tick = 0; tick < 3; tick++) {
    spread.work(100);
    spread.forecast.steps = 1_000_000;
  }
  assert.deepEqual(spread.finish(), new Assessment(crowd(), BASIC_CAUTION).finish());
});

test('it holds for a copy of its position, and not once an enemy, the hero or a disc differs', () => {
  const state = crowd();
  const assessment = new Assessment(state, BASIC_CAUTION);
  assert.ok(assessment.holdsFor(qbertSim.clone(state)));
  for (const change of [
    (copy) => copy.enemies[1].rest++,
    (copy) => copy.enemies.pop(),
    (copy) => copy.hero.cube++,
    (copy) => (copy.discs = []),
  ]) {
    const copy = qbertSim.clone(state);
    change(copy);
    assert.ok(!assessment.holdsFor(copy), String(change));
  }
});
