import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimRun } from '../../../src/core/run.js';
import { qbert, qbertSim } from '../../../src/games/qbert/game.js';
import { cubeAt } from '../../../src/games/qbert/sim/pyramid.js';
import { scene } from './scene.js';

/** Lets the basic pilot play a scene until `isDone`, and gives the reasons that it showed. */
function fly({ state, hold }, isDone) {
  const run = new SimRun(qbertSim, state);
  const pilot = qbert.pilot({ skill: 'basic' });
  const reasons = new Set();
  while (!isDone()) {
    assert.ok(state.tick < 600 * 40, 'It takes too long.');
    hold(pilot.act(run), 1);
    reasons.add(pilot.thought?.reason);
  }
  return reasons;
}

for (const level of [1, 2, 3, 4, 5]) {
  test(`it finishes an empty board on level ${level} without a fall`, () => {
    const round = scene({ stage: level * 4 });
    const reasons = fly(round, () => round.state.phase === 'cleared');
    assert.deepEqual(round.deaths(), []);
    assert.ok(reasons.has(level === 5 ? 'DOUBLE STOMP' : 'TOUR'));
  });
}

test('it lures a Coily that is close behind', () => {
  const round = scene({ at: [3, 1], discs: [{ side: 'left', row: 3 }] });
  round.add('coily', [5, 2]);
  assert.ok(fly(round, () => round.awards().includes('lure 500')).has('LURE'));
});

test('it rides no disc that would kill the board, even with Coily behind', () => {
  const round = scene({
    stage: 17,
    discs: [
      { side: 'left', row: 2 },
      { side: 'right', row: 4 },
    ],
  });
  round.add('coily', [3, 1]);
  fly(round, () => round.state.phase === 'cleared');
  assert.deepEqual([round.all('board'), round.deaths()], [[], []]);
});

test('it revives a dead board by a disc', () => {
  const round = scene({
    stage: 17,
    discs: [
      { side: 'left', row: 3 },
      { side: 'right', row: 4 },
    ],
  });
  round.state.cubes[0] = 1;
  assert.ok(fly(round, () => round.state.phase === 'cleared').has('PARITY'));
  assert.deepEqual(round.state.discs, [{ side: 'left', row: 3 }]);
});

test('it takes a run-up to finish a corner with Coily on its trail', () => {
  const round = scene({ stage: 13, at: [4, 1] });
  round.state.cubes.fill(2)[cubeAt(6, 0)] = 1;
  round.add('coily', [3, 1]);
  assert.ok(fly(round, () => round.state.phase === 'cleared').has('CORNER RUN'));
  assert.deepEqual(round.deaths(), []);
});

test('Slick visits a live board once a round', () => {
  const { state, hold, spawned } = scene({ stage: 4, busy: true });
  for (let tick = 0; tick < 30_000; tick++) {
    state.enemies = [];
    hold(0, 1);
  }
  assert.equal(spawned().filter((kind) => kind === 'slick').length, 1);
});
