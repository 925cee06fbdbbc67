import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf } from '../../../src/core/run.js';
import { seconds } from '../../../src/core/time.js';
import { qbert, qbertSim } from '../../../src/games/qbert/game.js';
import { idleContract } from '../idle-contract.js';
import { NEVER } from './scene.js';

idleContract('qbert', qbert, { lastStartStage: 40, pilotGames: 3, pilotStages: 1 });

test('the basic pilot plays as the expert after four minutes in a round, and not in the next', () => {
  const run = qbert.start({ seed: 'relief', startStage: 17 });
  const state = stateOf(qbertSim, run);
  Object.assign(state, { discs: [], coilyTicks: NEVER, spawnTicks: NEVER });
  const pilot = qbert.pilot({ skill: 'basic' });
  const labelsUntil = (isDone) => {
    const labels = new Set();
    while (!isDone()) {
      run.step(pilot.act(run));
      if (pilot.thought) labels.add(pilot.thought.label);
    }
    return labels;
  };
  assert.ok(labelsUntil(() => state.hero.hop === 0 && run.tick > 200).has('thoughtStomp'));
  state.tick += seconds(4 * 60);
  assert.ok(!labelsUntil(() => run.stage === 18).has('thoughtStomp'));
  assert.ok(labelsUntil(() => state.course.stage === 18 && state.hero.hop > 0).has('thoughtStomp'));
});
