import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { Buy } from '../../../src/games/deep-miner/sim/surface.js';
import { tileNamed } from '../../../src/games/deep-miner/sim/tiles.js';
import { mine } from './mine.js';

const STATION = [22, -1];

test('rolling over the pad sells each piece, refuels and repairs, without stopping', () => {
  const { until, all, view, state } = mine({
    at: [14, -1],
    cargo: ['coal', 'methane-ice'].map(tileNamed),
    fuel: 9000,
    hull: 900,
  });
  until('sell', Input.Right);
  assert.deepEqual(
    all('score').map(({ reason, points }) => [reason, points]),
    [
      ['coal', 5],
      ['methane-ice', 180],
    ],
  );
  const { cash, cargo, fuel, hull, atStation, player } = view();
  assert.deepEqual(
    [state.score, cash, cargo, fuel, hull, atStation, player.vx],
    [185, 185, [], 30, 100, false, 5],
  );
});

test('a purchase counts once for each press, and only while stopped at the station', () => {
  const away = mine({ cash: 5000 });
  away.hold(Buy.cargo, 5);
  assert.equal(away.view().cash, 5000);

  const { hold, view } = mine({ at: STATION, cash: 800 });
  for (const input of [Buy.cargo, 0, Buy.cargo, 0, Buy.cargo]) hold(input, 5);
  assert.deepEqual([view().cash, view().maxCargo, view().prices.cargo], [50, 13, 2000]);
});

test('an upgrade at its top level has no price', () => {
  const { hold, view } = mine({ at: STATION, cash: 5000, upgrades: { heatedDrill: 1 } });
  hold(Buy.heatedDrill, 1);
  assert.deepEqual([view().prices.heatedDrill, view().cash], [null, 5000]);
});

test('retiring takes three unobtanium sold, and wins the run', () => {
  for (const count of [2, 3]) {
    const { hold, state, all } = mine({
      at: STATION,
      cargo: Array(count).fill(tileNamed('unobtanium')),
    });
    hold(0, 60);
    assert.equal(state.over, false);
    hold(Buy.retire, 1);
    assert.deepEqual([state.over, state.won], [count === 3, count === 3]);
    assert.equal(all('retire').length, count - 2);
  }
});

test('the Heated Drill costs at most what the player has, once their means are under twice its price', () => {
  const { put, view } = mine({ at: STATION, cash: 100 });
  put('gold', 5, 20, 8);
  put('gold', 5, 40, 8);
  assert.equal(view().prices.heatedDrill, 100);
  put('gold', 6, 20);
  assert.equal(view().prices.heatedDrill, 900);
});

test('with no cash and no ore, all that the mantle takes can be had, and nothing else', () => {
  const { hold, view } = mine({ at: STATION });
  for (let round = 0; round < 8; round++) for (const input of Object.values(Buy)) hold(input, 1);
  assert.deepEqual(view().upgrades, {
    drill: 1,
    fuel: 5,
    hull: 1,
    cargo: 1,
    heatedDrill: 1,
    heatShield: 2,
  });
});
