import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START, carve } from '../../../src/games/just-dig/sim/board.js';
import { NO_WAY, newScratch, tunnelSteps } from '../../../src/games/just-dig/sim/paths.js';
import { ROWS } from '../../../src/games/just-dig/sim/tuning.js';

function tunnelsOf(...cells) {
  const tunnels = Array(ROWS).fill(0);
  for (const cell of cells) carve(tunnels, cell);
  return tunnels;
}

test("one caller's steps outlast another's question", () => {
  const tunnels = tunnelsOf(START, START + 1, START + 2);
  const toStart = tunnelSteps(tunnels, START, newScratch());
  const toEnd = tunnelSteps(tunnels, START + 2, newScratch());
  assert.deepEqual([...toStart.slice(START, START + 4)], [0, 1, 2, NO_WAY]);
  assert.deepEqual([...toEnd.slice(START, START + 4)], [2, 1, 0, NO_WAY]);
});

test('the steps are measured again once a tunnel has been dug', () => {
  const [tunnels, scratch] = [tunnelsOf(START, START + 2), newScratch()];
  assert.equal(tunnelSteps(tunnels, START, scratch)[START + 2], NO_WAY);
  carve(tunnels, START + 1);
  assert.equal(tunnelSteps(tunnels, START, scratch)[START + 2], 2);
});
