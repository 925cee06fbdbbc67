import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DIRECTIONS, opposite } from '../../../src/core/direction.js';
import { NO_CELL, neighbor } from '../../../src/core/grid.js';
import { below, randomFrom } from '../../../src/core/random.js';
import { advance } from '../../../src/core/sim.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { BOARD, CELLS, nearestCell } from '../../../src/games/digger/sim/space.js';
import { CELL, COLUMNS, ROWS } from '../../../src/games/digger/sim/tuning.js';

function checkBodies(state) {
  const bodies = [state.digger, ...state.monsters, ...state.bags, state.fireball ?? []].flat();
  assert.equal(new Set(bodies.map((body) => body.id)).size, bodies.length);
  for (const { x, y } of bodies) {
    assert.ok(x >= 0 && x <= (COLUMNS - 1) * CELL && y >= 0 && y <= (ROWS - 1) * CELL);
    assert.ok(x % CELL === 0 || y % CELL === 0, 'off the grid lines');
  }
  for (const part of [state, ...bodies]) {
    for (const value of Object.values(part)) {
      if (typeof value === 'number') assert.ok(Number.isInteger(value) && value >= 0);
    }
  }
  assert.ok(state.monsters.length <= state.difficulty.monstersAtOnce);
  const still = state.bags.filter((bag) => bag.state === 'resting' && bag.sliding === 0);
  assert.equal(new Set(still.map(nearestCell)).size, still.length, 'two bags in one cell');
}

function checkBoard({ dug, tunnels, emeralds, emeraldsLeft }) {
  assert.equal(
    emeralds.reduce((sum, each) => sum + each),
    emeraldsLeft,
  );
  for (let cell = 0; cell < CELLS; cell++) {
    assert.ok(!(emeralds[cell] && tunnels[cell]), 'an emerald in a tunnel');
    DIRECTIONS.forEach((direction, side) => {
      const [other, back] = [neighbor(BOARD, cell, direction), opposite(direction)];
      const [isOpen, length] = [!!(tunnels[cell] & direction), dug[cell * 4 + side]];
      if (other === NO_CELL) return assert.ok(!isOpen && length === 0);
      const total = length + dug[other * 4 + DIRECTIONS.indexOf(back)];
      assert.equal(isOpen, !!(tunnels[other] & back));
      assert.ok(total <= CELL && (isOpen ? total >= CELL / 4 : total < CELL * 0.75));
    });
  }
}

test('random input keeps the invariants through 31 levels in a row', () => {
  const paces = fc.constantFrom('standard', 'relaxed');
  const property = fc.property(fc.string(), paces, (seed, pace) => {
    const state = diggerSim.start({ seed, pace, startStage: 1 });
    const buttons = randomFrom(seed, 'buttons');
    let input = 0;
    const tick = () => {
      if (below(buttons, 20) === 0)
        input = below(buttons, 2) ? 1 << below(buttons, 4) : below(buttons, 32);
      state.lives = 3;
      advance(diggerSim, state, input, []);
      if (state.phase === 'playing' && state.tick % 3 === 0) checkBodies(state);
      if (state.tick % 100 === 0) checkBoard(state);
    };
    for (let level = 1; level <= 31; level++) {
      assert.deepEqual([state.level, state.map], [level, (level - 1) % 6]);
      for (let i = 0; i < 900 && state.stage === level; i++) tick();
      state.emeralds.fill(0);
      state.emeraldsLeft = 0;
      for (let i = 0; i < 600 && state.level === level; i++) tick();
    }
    assert.equal(state.stage, 32);
  });
  fc.assert(property, { seed: 1, numRuns: 6 });
});
