import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { drillBlocker } from '../../../src/games/deep-miner/sim/drill.js';
import { TILES } from '../../../src/games/deep-miner/sim/tiles.js';
import { makeWorld } from '../../../src/games/deep-miner/sim/world.js';
import { mine } from './mine.js';

const LAYERS = [
  [0, 15, 'coal copper'],
  [15, 35, 'coal copper bauxite iron pyrite silver'],
  [35, 55, 'iron silver methane-ice'],
  [55, 80, 'iron silver amber trilobite emerald'],
  [80, 110, 'iron silver cinnabar gold uranium emerald ruby'],
  [110, 145, 'obsidian emerald ruby diamond'],
  [145, 180, 'emerald ruby tanzanite diamond'],
  [180, 200, 'painite unobtanium'],
];
const worlds = Array.from({ length: 100 }, (_, seed) => makeWorld(`${seed}`));
const tilesIn = (world, top, bottom) => world.slice(top, bottom).flatMap((row) => [...row]);
const oresIn = (...where) =>
  tilesIn(...where)
    .filter((tile) => TILES[tile].price > 0)
    .map((tile) => TILES[tile].name);

test('over 100 seeds, every ore appears only in its layers', () => {
  for (const [top, bottom, ores] of LAYERS) {
    assert.deepEqual(
      new Set(worlds.flatMap((world) => oresIn(world, top, bottom))),
      new Set(ores.split(' ')),
    );
  }
});

test('each world holds all 19 ores, and six unobtanium', () => {
  for (const world of worlds) {
    const ores = oresIn(world, 0, 200);
    assert.deepEqual(
      [new Set(ores).size, ores.filter((ore) => ore === 'unobtanium').length],
      [19, 6],
    );
  }
});

test('permafrost has no gap, and no drill but the heated one breaks any of it', () => {
  for (const world of worlds) {
    for (let row = 35; row < 55; row++) {
      for (const tile of world[row]) {
        assert.notEqual(TILES[tile].name, 'air');
        assert.equal(drillBlocker({ drill: 6, heatedDrill: 0 }, tile, row), 'heatedDrill');
      }
    }
  }
  const depths = [0, 1].map((heatedDrill) => {
    const { hold, view } = mine({ at: [10, 33], upgrades: { drill: 6, heatedDrill } });
    hold(Input.Down, 180);
    return view().depth;
  });
  assert.equal(depths[0], 34);
  assert.ok(depths[1] > 35);
});
