import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { SEEN } from '../../../src/games/deep-miner/sim/ground.js';
import { tileNamed, TILES } from '../../../src/games/deep-miner/sim/tiles.js';
import { HULL } from '../../../src/games/deep-miner/sim/tuning.js';
import { banner } from '../../../src/games/deep-miner/ui/banner.js';
import { hud } from '../../../src/games/deep-miner/ui/hud.js';
import { LABELS } from '../../../src/games/deep-miner/ui/labels.js';
import { createTranslate } from '../../../src/shell/settings/translate.js';
import { mine } from './mine.js';

const translate = createTranslate(LABELS, {}, 'en', assert.fail);

test('every ore is named and priced as it comes aboard', () => {
  for (const { name, price } of TILES.filter((tile) => tile.price > 0)) {
    const { put, until, state } = mine({ at: [10, 2], upgrades: { drill: 6 }, deepest: 2 });
    put(name, 10, 3);
    until('collect', Input.Down);
    assert.equal(
      banner(state, translate).text.toLowerCase(),
      `${name.replace('-', ' ')}: $${translate(price)}`,
    );
  }
});

test('the name soon goes, and a second piece of the kind does not bring it back', () => {
  const { put, until, hold, state } = mine({ at: [10, 2], deepest: 2 });
  put('coal', 10, 3, 2);
  until('collect', Input.Down);
  hold(Input.None, 120);
  until('collect', Input.Down);
  assert.equal(banner(state, translate), undefined);
});

test('in the heat of the mantle an ore is still named, and then the warning returns', () => {
  const { put, until, hold, state } = mine({
    at: [10, 185],
    upgrades: { drill: 6, heatShield: 2 },
    stage: 8,
    deepest: 186,
    fuel: 10_000_000,
  });
  put('painite', 10, 186);
  until('collect', Input.Down);
  assert.equal(banner(state, translate).text, 'Painite: $6,000');
  hold(Input.None, 120);
  assert.equal(banner(state, translate).text, LABELS.tooHot);
});

test('a round warns of unsold ore sooner, the further it is from the pad', () => {
  function secondsLeftAtWarning(depth, cargo) {
    const { put, state } = mine({ at: [16, depth], deepest: depth, fuel: 1e7, timeLimit: 60 });
    for (let row = 0; row <= depth; row++) put('air', 16, row);
    state.ground = state.ground.map((row) => row.map((tile) => tile | SEEN));
    state.cargo = cargo;
    while (state.tick < 3600 && banner(state, translate)?.text !== LABELS.timeLow) state.tick++;
    return Math.round(60 - state.tick / 60);
  }
  const coal = [tileNamed('coal')];
  // The rig climbs five metres a second.
  assert.deepEqual([secondsLeftAtWarning(4, coal), secondsLeftAtWarning(49, coal)], [10, 19]);
  assert.equal(secondsLeftAtWarning(49, []), 0);
});

test('a dry rig is told to crawl home only where it can', () => {
  const textAt = (row) => banner({ ...mine({ at: [10, row] }).state, fuel: 0 }, translate).text;
  assert.deepEqual([-1, 5].map(textAt), [LABELS.crawlHome, LABELS.tankEmpty]);
});

test('the hull reads as the next whole number', () => {
  const readingOf = (hull) => hud.read({ ...mine({ at: [10, 2] }).state, hull: hull * HULL }).hull;
  assert.deepEqual([0, 0.6, 31, 100].map(readingOf), [0, 1, 31, 100]);
});
