import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SafetySearch } from '../../../src/games/qbert/ai/safety-search.js';
import { BASIC_SAFETY_CONFIG } from '../../../src/games/qbert/ai/safety.js';
import { qbertSim } from '../../../src/games/qbert/game.js';
import { scene } from './scene.js';

function enemySet() {
  const { state, add } = scene({ stage: 33, at: [4, 2], discs: [{ side: 'left', row: 3 }] });
  for (const col of [0, 1, 2]) add('dark-ball', [2, col], { rest: 5 * col });
  add('coily', [6, 3]);
  return state;
}

test('the safety search keeps to its steps in a crowd, and reports only the depth that it finished', () => {
  const config = { ...BASIC_SAFETY_CONFIG, steps: 500 };
  const safetySearch = new SafetySearch(enemySet(), config);
  const { depth, exact } = safetySearch.finish();
  assert.deepEqual([depth, exact], [1, true]);
  assert.ok(safetySearch.forecast.steps < 3 * config.steps);
});

test('spread over ticks, between which the planner uses the forecast, it finds the same odds', () => {
  const spread = new SafetySearch(enemySet(), BASIC_SAFETY_CONFIG);
  for (let tick = 0; tick < 3; tick++) {
    spread.work(100);
    spread.forecast.steps = 1_000_000;
  }
  assert.deepEqual(spread.finish(), new SafetySearch(enemySet(), BASIC_SAFETY_CONFIG).finish());
});

test('it holds for a copy of its position, and not once an enemy, the hero or a disc differs', () => {
  const state = enemySet();
  const safetySearch = new SafetySearch(state, BASIC_SAFETY_CONFIG);
  assert.ok(safetySearch.holdsFor(qbertSim.clone(state)));
  for (const change of [
    (copy) => copy.enemies[1].rest++,
    (copy) => copy.enemies.pop(),
    (copy) => copy.hero.cube++,
    (copy) => (copy.discs = []),
  ]) {
    const copy = qbertSim.clone(state);
    change(copy);
    assert.ok(!safetySearch.holdsFor(copy), String(change));
  }
});
