import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { below, randomFrom } from '../../../src/core/random.js';
import { advance } from '../../../src/core/sim.js';
import { BasicPlanner } from '../../../src/games/deep-miner/ai/basic-planner.js';
import { ExpertPlanner } from '../../../src/games/deep-miner/ai/expert/planner.js';
import { MinerPilot } from '../../../src/games/deep-miner/ai/pilot.js';
import { CAPTIONS, minerSim } from '../../../src/games/deep-miner/game.js';
import { SEEN } from '../../../src/games/deep-miner/sim/ground.js';
import { DIRT, TILES, isOre, tileNamed } from '../../../src/games/deep-miner/sim/tiles.js';
import {
  FUEL,
  HULL,
  LAYERS,
  MAGMA,
  PERMAFROST,
  TILE,
  TUNING,
} from '../../../src/games/deep-miner/sim/tuning.js';
import { mine } from './mine.js';

const MINUTE = 3600;
const PLANNERS = { basic: BasicPlanner, expert: ExpertPlanner };
const newPilot = (skill) => new MinerPilot(new PLANNERS[skill]());
const start = (seed, pace = 'standard') => minerSim.start({ seed, pace, startStage: 1 });

/** Lets a fresh pilot play, and returns a way to list the events of a type. */
function fly(skill, state, ticks, isDone = () => false) {
  const pilot = newPilot(skill);
  const events = [];
  for (let i = 0; i < ticks && !state.over && !isDone(); i++) {
    advance(minerSim, state, pilot.act(state), events);
  }
  return (type) => events.filter((event) => event.type === type);
}

function thoughtIn(skill, state) {
  const pilot = newPilot(skill);
  pilot.act(state);
  return pilot.thought;
}

function removeOre(state, rows) {
  state.ground = state.ground.map((tiles, row) =>
    tiles.map((tile) => (row < rows && isOre(tile & ~SEEN) ? DIRT | (tile & SEEN) : tile)),
  );
}

test('the basic pilot goes for the nearest worthwhile ore, and says so', () => {
  const { state, put } = mine({ at: [10, 20] });
  put('air', 10, 0, 20);
  put('coal', 11, 20);
  put('iron', 8, 20);
  put('silver', 15, 20);
  const { reason, route, target, home } = thoughtIn('basic', state);
  assert.deepEqual(
    [reason, route.length, target, home.length],
    [CAPTIONS.thoughtOre, 2, { x: 8, y: 20 }, 21],
  );
});

test('the basic pilot turns home for a full hold, low fuel or a low hull, and gets there', () => {
  for (const [reason, trouble] of [
    [CAPTIONS.thoughtFull, { cargo: Array(5).fill(tileNamed('coal')) }],
    [CAPTIONS.thoughtFuel, { fuel: 8 * FUEL }],
    [CAPTIONS.thoughtHull, { hull: 10 * HULL }],
  ]) {
    const { state, put } = mine({ at: [10, 20], ...trouble });
    put('air', 10, 0, 20);
    put('silver', 12, 20);
    assert.equal(thoughtIn('basic', state).reason, reason);
    assert.deepEqual(fly('basic', state, MINUTE, () => state.isDocked)('dry'), []);
    assert.deepEqual([state.isDocked, state.lives], [true, TUNING.lives]);
  }
});

test('either pilot brings home a rig that it is handed with an empty tank in the top row', () => {
  for (const skill of ['basic', 'expert']) {
    for (const column of [3, 16, 24]) {
      const { state } = mine({ at: [column, 0], fuel: 0 });
      fly(skill, state, MINUTE, () => state.isDocked);
      assert.deepEqual([state.isDocked, state.lives], [true, TUNING.lives], `${skill} ${column}`);
    }
  }
});

test('the basic pilot buys in its order, half a second apart', () => {
  const { state } = mine({ at: [TUNING.station[0], -1], cash: 1000 });
  const bought = () => fly('basic', state, 30)('buy').map(({ upgrade }) => upgrade);
  assert.deepEqual([bought(), bought()], [['heatedDrill'], ['fuel']]);
});

test('the expert passes over near, cheap ore for a richer trip, and shows its later stops', () => {
  const { state, put } = mine({ at: [16, 20], fuel: 21 * FUEL });
  put('air', 16, 0, 20);
  put('iron', 17, 20);
  put('emerald', 13, 20);
  put('ruby', 13, 23);
  const { reason, target, later } = thoughtIn('expert', state);
  assert.deepEqual(
    [reason, target, later[0]],
    [CAPTIONS.thoughtOre, { x: 13, y: 20 }, { x: 13, y: 23 }],
  );
});

test('the expert deepens a shaft that someone else has dug', () => {
  const { state, put } = mine({ at: [10, 0] });
  put('air', 10, 0, 20);
  const { reason, target } = thoughtIn('expert', state);
  assert.deepEqual([reason, target.x, target.y >= 20], [CAPTIONS.thoughtDescend, 10, true]);
});

test('the expert buys what lifts the limit on its income, though cheaper upgrades are on offer', () => {
  const equipped = { drill: 3, fuel: 4, cargo: 3, heatedDrill: 1 };
  for (const [wanted, deepest, upgrades] of [
    ['heatedDrill', 34, { drill: 2, fuel: 2 }],
    ['fuel', 100, { ...equipped, fuel: 2 }],
    ['heatShield', 125, { ...equipped, fuel: 5, hull: 4 }],
  ]) {
    const { state } = mine({ at: [TUNING.station[0], -1], cash: 5000, deepest, upgrades });
    assert.equal(thoughtIn('expert', state).nextPurchase.upgrade, wanted);
    assert.equal(fly('expert', state, 1)('buy')[0].upgrade, wanted);
  }
});

test('the route and the way home in a thought keep up with the rig', () => {
  const { state, put } = mine({ at: [10, 20], fuel: 7 * FUEL });
  put('air', 10, 0, 20);
  const pilot = newPilot('expert');
  while (state.rig.y > 10.5 * TILE) advance(minerSim, state, pilot.act(state), []);
  const { route, home, homeFuel } = pilot.thought;
  assert.deepEqual(
    [route[0], home[0]],
    [
      { x: 10, y: 9 },
      { x: 10, y: 10 },
    ],
  );
  const { fuel } = state;
  while (state.rig.y > 0) advance(minerSim, state, pilot.act(state), []);
  const burnt = (fuel - state.fuel) / FUEL;
  assert.ok(burnt < homeFuel && homeFuel < burnt * TUNING.homeMargin + 1);
});

for (const skill of Object.keys(PLANNERS)) {
  test(`${skill}: changing the tiles that have not been in sight changes no choice`, () => {
    const state = start('hidden');
    const random = randomFrom('hidden', 'test');
    const [pilot, twin] = [newPilot(skill), newPilot(skill)];
    let scrambled;
    let seen;
    while (state.tick < 3 * MINUTE) {
      if (seen !== state.ground) {
        seen = state.ground;
        scrambled = seen.map((row) =>
          row.map((tile) => (tile & SEEN ? tile : below(random, TILES.length))),
        );
      }
      const { thought } = pilot;
      const input = pilot.act(state);
      assert.equal(twin.act({ ...state, ground: scrambled }), input);
      if (pilot.thought !== thought) assert.deepEqual(twin.thought, pilot.thought);
      advance(minerSim, state, input, []);
    }
    assert.ok(state.score > 0);
  });

  test(`${skill}: it wins at either pace with no dent and no empty tank`, () => {
    for (const pace of ['standard', 'relaxed']) {
      const state = start('whole', pace);
      const all = fly(skill, state, 60 * MINUTE);
      assert.deepEqual([state.won, all('dent'), all('dry'), all('death')], [true, [], [], []]);
    }
  });

  test(`${skill}: it takes over from a careless driver again and again, and still wins`, () => {
    const state = start('careless');
    const random = randomFrom('careless', 'test');
    const inputs = [
      Input.None,
      Input.Up,
      Input.Down,
      Input.Left,
      Input.Right,
      Input.Up | Input.Left,
    ];
    while (!state.over && state.tick < 90 * MINUTE) {
      fly(skill, state, 300 + below(random, 1200));
      const input = inputs[below(random, inputs.length)];
      for (let i = below(random, 30); i > 0 && !state.over; i--)
        advance(minerSim, state, input, []);
    }
    assert.equal(state.won, true);
  });

  test(`${skill}: a run can be won with one rig, no cash, and no ore left above the magma`, () => {
    const state = { ...start('stripped'), lives: 1 };
    removeOre(state, LAYERS[MAGMA].top);
    fly(skill, state, 120 * MINUTE);
    assert.equal(state.won, true);
  });

  test(`${skill}: a run can be won after all the ore above the ice has gone on hull and cargo`, () => {
    const state = { ...start('wasted'), lives: 1 };
    removeOre(state, LAYERS[PERMAFROST].top);
    state.upgrades = { ...state.upgrades, hull: 4, cargo: 4 };
    fly(skill, state, 120 * MINUTE);
    assert.equal(state.won, true);
  });
}
