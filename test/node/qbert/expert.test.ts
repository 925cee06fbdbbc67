import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, randomFrom } from '../../../src/core/random.js';
import { SimRun } from '../../../src/core/run.js';
import { advance, fork } from '../../../src/core/sim.js';
import { Forecast } from '../../../src/games/qbert/ai/forecast.js';
import { movesFrom } from '../../../src/games/qbert/ai/moves.js';
import { qbert, qbertSim } from '../../../src/games/qbert/game.js';
import { isDead } from '../../../src/games/qbert/sim/colours.js';
import { isDeadly } from '../../../src/games/qbert/sim/enemy.js';
import { CELLS, cubeAt, EXITS, TOP } from '../../../src/games/qbert/sim/pyramid.js';
import { scene } from './scene.js';

/** Lets the expert finish a scene, and gives each of its thoughts with the cubes that it saw. */
function finish({ state, hold }) {
  const run = new SimRun(qbertSim, state);
  const pilot = qbert.pilot({ skill: 'expert' });
  const thoughts = [];
  for (let last = null; state.phase !== 'cleared'; last = pilot.thought) {
    assert.ok(state.tick < 300 * 40, 'It takes too long.');
    const input = pilot.act(run);
    if (pilot.thought && pilot.thought !== last)
      thoughts.push({ ...pilot.thought, cubes: state.cubes.slice(), dead: isDead(state) });
    hold(input, 1);
  }
  return thoughts;
}

/** A scene that begins with the pause before a round, in which the expert plans. */
function opening(options) {
  const round = scene(options);
  Object.assign(round.state, { phase: 'ready', phaseTicks: 60 });
  return round;
}

const cubesOf = (cells) => cells.map(({ row, col }) => cubeAt(row, col));

[32, 64, 36, 64, 65].forEach((fewest, index) => {
  test(`the expert takes the fewest hops on an empty board of level ${index + 1}, as it showed`, () => {
    const round = opening({ stage: 4 * (index + 1) });
    const thoughts = finish(round);
    assert.equal(round.all('hop').length, fewest);
    assert.deepEqual(
      cubesOf(thoughts.slice(1).map(({ from }) => from)),
      cubesOf(thoughts[0].route).slice(0, -1),
    );
  });
});

test('among enemies, each route that it shows is legal and ends every cube on its goal', () => {
  let exact = 0;
  for (const stage of [10, 14, 18]) {
    const round = opening({ stage, busy: true, discs: [{ side: 'left', row: 3 }] });
    const { rule } = round.state.course;
    for (const { from, route, cubes, dead, disc } of finish(round)) {
      let at = cubeAt(from.row, from.col);
      for (const [index, cube] of cubesOf(route).entries()) {
        if (route[index].byDisc) assert.deepEqual([at, cube], [cubeAt(disc.row, 0), TOP]);
        else assert.ok(EXITS[at].includes(cube));
        cubes[(at = cube)] = rule.after[cubes[cube]];
      }
      if (dead) continue;
      assert.ok(cubes.every((colour) => colour === rule.goal));
      exact++;
    }
  }
  assert.ok(exact > 100);
});

test('it finishes scattered boards that it takes over without notice', () => {
  const random = randomFrom('scattered');
  for (const stage of [9, 13, 17]) {
    const round = scene({ stage, at: [4, 2] });
    do round.state.cubes = CELLS.map(() => below(random, round.state.course.rule.goal + 1));
    while (isDead(round.state));
    finish(round);
    assert.ok(round.all('hop').length < 70);
  }
});

test('it revives a dead board by the disc that can', () => {
  const discs = [
    { side: 'left', row: 3 },
    { side: 'right', row: 4 },
  ];
  const round = opening({ stage: 17, discs });
  round.state.cubes[TOP] = 1;
  assert.ok(finish(round).some(({ reason }) => reason === 'PARITY'));
  assert.ok(!round.state.discs.includes(discs[1]));
});

test('it lures Coily away from a corner that needs two landings', () => {
  const round = scene({ stage: 33, at: [3, 1], discs: [{ side: 'left', row: 3 }] });
  round.state.cubes.fill(2);
  for (const cube of [cubeAt(6, 6), cubeAt(5, 5)]) round.state.cubes[cube] = 0;
  round.state.cubes[TOP] = isDead(round.state) ? 1 : 2;
  round.add('coily', [5, 2]);
  assert.ok(finish(round).some(({ reason }) => reason === 'LURE'));
  assert.deepEqual([round.all('lure').length, round.deaths()], [1, []]);
});

test('it leaves alone a lone disc that would kill the board', () => {
  const round = opening({ stage: 17, discs: [{ side: 'left', row: 2 }] });
  round.add('coily', [6, 3]);
  finish(round);
  assert.deepEqual([round.all('board'), round.deaths()], [[], []]);
});

test('the forecast of the next arrival is within 3 points of what 2,000 lucks show', () => {
  const { state } = scene({ stage: 3 });
  state.spawnTicks = 25;
  const forecast = new Forecast(state.course);
  const wait = movesFrom(state.hero, []).pop();
  const nameOf = (enemy) =>
    enemy && isDeadly(enemy.kind) ? `${enemy.kind} ${enemy.cube} ${enemy.arrival}` : 'harmless';
  const errors = new Map();
  const add = (name, share) => errors.set(name, (errors.get(name) ?? 0) + share);
  for (const { node, chance } of forecast.outcomesOf(forecast.nextSpawnOf(state), wait))
    add(nameOf(node?.enemy), chance);
  for (let luck = 0; luck < 2000; luck++) {
    const copy = fork(qbertSim, state, luck);
    wait.frames.forEach(() => advance(qbertSim, copy, 0, []));
    add(nameOf(copy.enemies[0]), -1 / 2000);
  }
  assert.equal(errors.size, 5);
  for (const [name, error] of errors) assert.ok(Math.abs(error) < 0.03, name);
});
