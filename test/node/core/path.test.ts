import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction.js';
import { NO_CELL, flood, neighbor } from '../../../src/core/grid.js';
import { findPaths, routeTo } from '../../../src/core/path.js';

const grid = { columns: 3, rows: 3 };

test('neighbors stop at the border and never wrap', () => {
  const around = (cell) => DIRECTIONS.map((direction) => neighbor(grid, cell, direction));
  assert.deepEqual(around(4), [1, 7, 3, 5]);
  assert.deepEqual(around(2), [NO_CELL, 5, 1, NO_CELL]);
  assert.deepEqual(around(6), [3, NO_CELL, NO_CELL, 7]);
});

test('a flood follows exits and stops at marked cells', () => {
  const exits = Uint8Array.of(RIGHT | DOWN, LEFT | RIGHT, LEFT, UP, 0, 0, 0, 0, 0);
  const marks = Uint8Array.of(0, 2, 0, 0, 0, 0, 0, 0, 0);
  flood(grid, exits, marks, 0);
  assert.deepEqual([...marks], [1, 2, 0, 1, 0, 0, 0, 0, 0]);
});

test('a route goes round what is forbidden, and is empty when there is none', () => {
  const paths = findPaths(grid, [{ cell: 0 }], (_, to) => ([1, 4].includes(to) ? Infinity : 2));
  assert.deepEqual(routeTo(paths, 2), [0, 3, 6, 7, 8, 5, 2]);
  assert.deepEqual([paths.cost[2], paths.steps[2]], [12, 6]);
  assert.deepEqual(routeTo(paths, 4), []);
});

test('of several starts, the cheapest serves each cell', () => {
  const paths = findPaths(
    grid,
    [
      { cell: 0, cost: 0.75 },
      { cell: 2, cost: 0.25 },
    ],
    () => 1,
  );
  assert.deepEqual(routeTo(paths, 1), [2, 1]);
});

test('each cell costs what its cheapest neighbor does, plus its own price', () => {
  const anyPrices = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 9, maxLength: 9 });
  const property = fc.property(anyPrices, (prices) => {
    const { cost } = findPaths(grid, [{ cell: 0 }], (_, to) => prices[to]);
    for (let cell = 1; cell < 9; cell++) {
      const near = DIRECTIONS.map((way) => cost[neighbor(grid, cell, way)] ?? Infinity);
      assert.equal(cost[cell], Math.min(...near) + prices[cell]);
    }
  });
  fc.assert(property, { seed: 1 });
});
