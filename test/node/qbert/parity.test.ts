import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, randomFrom } from '../../../src/core/random.js';
import { planTour } from '../../../src/games/qbert/ai/tour.js';
import { DEAD, isCyclic, parityOf } from '../../../src/games/qbert/sim/colours.js';
import { CELLS, EXITS } from '../../../src/games/qbert/sim/pyramid.js';
import { courseOf } from '../../../src/games/qbert/sim/tuning.js';

const ruleOf = (level) => courseOf(level * 4, 'standard').rule;

test('the parity formula agrees with exhaustive search on a pyramid of four rows', () => {
  const size = 10;
  const rule = ruleOf(5);
  const boards = 3 ** size;
  const colourIn = (board, cube) => Math.floor(board / 3 ** cube) % 3;
  // Backward from the finished board: un-land on the hero's cube, and step to where it came from.
  const queue = Array.from({ length: size }, (_, cube) => [boards - 1, cube]);
  const canFinish = new Uint8Array(boards * size).fill(1, (boards - 1) * size);
  for (const [board, at] of queue) {
    const before =
      board + (rule.after.indexOf(colourIn(board, at)) - colourIn(board, at)) * 3 ** at;
    for (const from of EXITS[at].filter(
      (cube) => cube < size && !canFinish[before * size + cube],
    )) {
      canFinish[before * size + from] = 1;
      queue.push([before, from]);
    }
  }
  for (let board = 0; board < boards; board++) {
    const cubes = Array.from({ length: size }, (_, cube) => colourIn(board, cube));
    for (let at = 0; at < size; at++) {
      if (canFinish[board * size + at] === Number(parityOf(rule, cubes, at) !== DEAD)) continue;
      assert.fail(`The formula is wrong on ${cubes} with the hero on ${at}.`);
    }
  }
});

test('a tour finishes every board that is not dead, by legal hops', () => {
  const random = randomFrom('tours');
  for (let trial = 0; trial < 500; trial++) {
    const rule = ruleOf(1 + (trial % 5));
    const cubes = CELLS.map(() => below(random, rule.goal + 1));
    let at = below(random, CELLS.length);
    const isDead = isCyclic(rule) && parityOf(rule, cubes, at) === DEAD;
    for (const cube of planTour(rule, cubes, at)) {
      assert.ok(EXITS[at].includes(cube));
      cubes[(at = cube)] = rule.after[cubes[cube]];
    }
    assert.equal(
      cubes.every((colour) => colour === rule.goal),
      !isDead,
    );
  }
});
