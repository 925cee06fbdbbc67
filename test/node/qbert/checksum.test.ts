import assert from 'node:assert/strict';
import { test } from 'node:test';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import { DOWN_RIGHT, UP_LEFT } from '../../../src/games/qbert/sim/pyramid.js';
import { checksumContract } from '../checksum-contract.js';
import { DOWN_LEFT_KEY, scene } from './scene.js';

const { state, add, hold } = scene({
  at: [2, 1],
  discs: [{ side: 'left', row: 3 }],
  practice: true,
});
hold(DOWN_LEFT_KEY, 5);
add('coily', [5, 2], { hop: 4 });
add('dark-ball', [1, 0], { rest: 9 });

checksumContract(qbertSim, state, {
  decisive: {
    phase: 'ready',
    phaseTicks: 7,
    deathCause: 'fall',
    'cubes.27': 1,
    paidMiddle: 1,
    paidGoal: 1,
    discs: [],
    'discs.0.side': 'right',
    'discs.0.row': 4,
    'hero.cube': 3,
    'hero.heading': DOWN_RIGHT,
    'hero.hop': 6,
    'hero.onDisc': true,
    'hero.ride': 1,
    'hero.left': 1,
    held: 0,
    queued: UP_LEFT,
    enemies: state.enemies.toReversed(),
    'enemies.0.kind': 'egg',
    'enemies.0.cube': 9,
    'enemies.0.heading': DOWN_RIGHT,
    'enemies.0.hop': 5,
    'enemies.1.arrival': 1,
    'enemies.1.rest': 8,
    frozenTicks: 1,
    coilyTicks: 1,
    spawnTicks: 1,
    practiceTicks: 1,
    catches: 1,
    slickVisits: 1,
    nextLifeAt: 22_000,
  },
  cosmetic: { nextId: 99, 'enemies.0.id': 98, 'enemies.1.heading': DOWN_RIGHT, deathCause: 'egg' },
});

test('the way that a standing hero faces counts only when it looks over the edge', () => {
  const facing = (heading, at) => {
    const { state } = scene({ at });
    state.hero.heading = heading;
    return qbertSim.checksum(state);
  };
  assert.equal(facing(UP_LEFT, [2, 1]), facing(DOWN_RIGHT, [2, 1]));
  assert.notEqual(facing(UP_LEFT, [0, 0]), facing(DOWN_RIGHT, [0, 0]));
});
