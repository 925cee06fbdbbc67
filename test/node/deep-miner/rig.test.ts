import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Input } from '../../../src/core/input.js';
import { advance } from '../../../src/core/sim.js';
import { tileAt } from '../../../src/games/deep-miner/sim/ground.js';
import { minerSim } from '../../../src/games/deep-miner/sim/index.js';
import { service } from '../../../src/games/deep-miner/sim/surface.js';
import { AIR, UNOBTANIUM, tileNamed } from '../../../src/games/deep-miner/sim/tiles.js';
import { FUEL, TILE, TUNING } from '../../../src/games/deep-miner/sim/tuning.js';
import { fuelToGetHome, isFuelLow } from '../../../src/games/deep-miner/sim/way-home.js';
import { mine } from './mine.js';

const { None, Up, Down, Left, Right, Action } = Input;
const near = (actual, expected, within = 0.05) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

test('the rig never ends a tick inside a solid tile, under any input', () => {
  const presses = fc.array(
    fc.tuple(
      fc.oneof(fc.nat(4095), fc.constantFrom(Down, Down, Left, Right)),
      fc.integer({ min: 1, max: 60 }),
    ),
    { minLength: 200, maxLength: 300 },
  );
  const property = fc.property(fc.nat(), fc.boolean(), presses, (seed, isEquipped, inputs) => {
    const state = minerSim.start({ seed: `${seed}`, pace: 'standard', startStage: 1 });
    if (isEquipped)
      state.upgrades = { drill: 6, fuel: 6, hull: 6, cargo: 1, heatedDrill: 1, heatShield: 2 };
    for (const [input, ticks] of inputs) {
      if (isEquipped && state.wreckTicks === 0) service(state);
      for (let i = 0; i < ticks; i++) {
        advance(minerSim, state, input, []);
        const { x, y } = state.rig;
        for (const across of [x - TUNING.halfWidth, x + TUNING.halfWidth - 1]) {
          for (const down of [y - TUNING.halfHeight, y + TUNING.halfHeight - 1]) {
            if (tileAt(state.ground, Math.floor(across / TILE), Math.floor(down / TILE)) !== AIR)
              return false;
          }
        }
        if (!Number.isInteger(x) || !Number.isInteger(y) || state.fuel < 0 || state.cash < 0)
          return false;
      }
    }
    return true;
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

test('it drives at 5 tiles a second, climbs at 5 and falls at 16', () => {
  const speeds = [
    [Left, 'vx'],
    [Action, 'vy'],
    [None, 'vy'],
  ].map(([input, axis]) => {
    const { hold, put, view } = mine({ at: input === Left ? [10, -1] : [10, 12] });
    if (input !== Left) put('air', 10, 0, input === None ? 34 : 13);
    hold(input, 60);
    return view().player[axis];
  });
  assert.deepEqual(speeds, [-5, -5, 16]);
});

test('it burns fuel driving, flying and drilling, none at rest, and less when relaxed', () => {
  const burnt = (input, pace) => {
    const { hold, put, view } = mine({ pace });
    put('unobtanium', 10, 0);
    hold(input, 60);
    return 30 - view().fuel;
  };
  [
    [None, 0],
    [Left, 0.8],
    [Up, 1.3],
    [Down, 2],
  ].forEach(([input, fuel]) => near(burnt(input), fuel));
  near(burnt(Up, 'relaxed'), 0.87);
});

test("each strike takes as many hit points as the drill's level", () => {
  for (const [drill, strikes] of [
    [1, 4],
    [2, 2],
    [6, 1],
  ]) {
    const { put, until, view } = mine({ upgrades: { drill } });
    put('gold', 10, 0);
    assert.equal(until('break', Down), 18 * strikes);
    assert.deepEqual(view().cargo, ['gold']);
  }
});

test('it drills sideways on the ground, but never up or in the air', () => {
  const { hold, all, until, put } = mine({ at: [10, 5] });
  put('air', 10, 3, 2);
  hold(Up | Left, 120);
  assert.deepEqual(all('break'), []);
  until('break', Right);
  assert.deepEqual(all('break')[0].at, { x: 11.5, y: 5.5 });
});

test('it glides to the middle of its hole, rolls over one at speed, and slips past a corner', () => {
  const { hold, until, view, state } = mine();
  state.rig.x += TILE * 0.4;
  until('break', Down);
  assert.equal(view().player.x, 10.5);
  hold(None, 30);
  hold(Up, 40);
  state.rig.x -= 3 * TILE;
  hold(None, 90);
  hold(Right, 70);
  assert.ok(view().player.x > 12 && view().player.y < 0);

  const below = mine({ at: [10, 5] });
  below.put('air', 10, 0, 5);
  below.put('air', 11, 5);
  below.state.rig.x += TILE * 0.35;
  below.hold(Up, 30);
  assert.ok(below.view().player.y < 4);
});

test('flying along a tunnel with up held, it turns into a shaft overhead', () => {
  for (let offset = 0; offset < TUNING.topSide; offset += 37) {
    const { state, put, hold, view } = mine({ at: [14, 10] });
    for (let column = 4; column < 14; column++) put('air', column, 10);
    put('air', 10, 0, 10);
    state.rig.x -= offset;
    hold(Up | Left, 90);
    assert.ok(view().depth < 9, `from ${offset}`);
  }
});

test('climbing with a side held, it turns into a tunnel on that side', () => {
  for (let row = 11; row < 16; row++) {
    const { put, hold, view } = mine({ at: [10, row] });
    put('air', 10, 0, row);
    for (let column = 4; column < 10; column++) put('air', column, 10);
    hold(Up | Left, 120);
    assert.ok(view().player.x < 9, `from ${row}`);
  }
});

test('uranium needs drill 3, diamond drill 4, and nothing drills the foundations', () => {
  for (const [ore, level] of [
    ['uranium', 3],
    ['diamond', 4],
    ['wall', 7],
  ]) {
    for (const drill of [level - 1, level].filter((each) => each <= 6)) {
      const { put, hold, all } = mine({ upgrades: { drill } });
      put(ore, 10, 0);
      hold(Down, 36);
      assert.deepEqual(
        [all('locked').length > 0, all('break').length > 0],
        [drill < level, drill >= level],
      );
    }
  }
});

test('a full hold swaps out its cheapest ore for a better one only', () => {
  const { put, until, view } = mine({
    cargo: ['iron', 'copper', 'iron', 'iron', 'iron'].map(tileNamed),
  });
  put('coal', 10, 0);
  put('silver', 10, 1);
  until('collect', Down);
  assert.deepEqual(view().cargo, ['iron', 'iron', 'iron', 'iron', 'silver']);
});

test('a fall of two tiles is harmless, and a longer one dents the hull', () => {
  const hulls = [2, 4, 12].map((tiles) => {
    const { put, hold, view } = mine();
    put('air', 10, 0, tiles);
    hold(None, 120);
    return view().hull;
  });
  assert.equal(hulls[0], 100);
  assert.ok(hulls[1] < 100 && hulls[2] < hulls[1]);
});

test('heat drains the hull by layer and shield', () => {
  const lost = (row) =>
    [0, 1, 2].map((heatShield) => {
      const { hold, view } = mine({ at: [10, row], upgrades: { heatShield } });
      hold(None, 60);
      return 100 - view().hull;
    });
  assert.deepEqual([109, 110, 150, 180].map(lost), [
    [0, 0, 0],
    [8, 2, 0],
    [0, 0, 0],
    [16, 6, 1],
  ]);
});

test('an empty tank wrecks the rig underground, but on the surface it crawls and hops to the pump', () => {
  const stranded = mine({ at: [10, 5], fuel: 0 });
  stranded.until('death', Up);
  assert.equal(stranded.all('death')[0].cause, 'fuel');

  const { put, hold, until, view } = mine({ fuel: 0 });
  put('air', 12, 0, 5);
  put('air', 13, 0, 5);
  hold(Right | Up, 170);
  until('refuel', Right);
  assert.deepEqual([view().fuel, view().hull], [30, 100]);
});

test('a stranded rig lasts three seconds, whatever its hull and the pace', () => {
  for (const pace of ['standard', 'relaxed']) {
    for (let hull = 1; hull <= 6; hull++) {
      const { until, all } = mine({ at: [10, 1], upgrades: { hull }, pace, fuel: FUEL / 10 });
      until('dry', Down);
      assert.deepEqual([until('death', Up) + 1, all('death')[0].cause], [180, 'fuel']);
    }
  }
});

test('a rig that runs dry in the top row comes to no harm, and hops out to be refuelled', () => {
  for (const [column, side] of [
    [16, Right],
    [24, Left],
    [3, Right],
  ]) {
    const { hold, until, view, all } = mine({ at: [column, 0], fuel: FUEL / 10 });
    until('dry', Down);
    hold(Down, 600);
    assert.deepEqual([view().hull, view().depth, all('break')], [100, 0, []]);
    hold(side | Up, 60);
    until('refuel', side);
    assert.deepEqual([view().fuel, all('death')], [30, []]);
  }
});

test('a lost rig takes its cargo, leaves cash and tunnels, and unobtanium goes back to its tile', () => {
  const { put, until, view, state, all } = mine({
    at: [10, 185],
    cash: 70,
    cargo: [tileNamed('gold')],
    upgrades: { drill: 6 },
  });
  put('unobtanium', 10, 186);
  until('collect', Down);
  until('respawn');
  assert.deepEqual(
    [all('death')[0].cause, state.lives, view().cargo, view().cash, view().depth],
    ['heat', 2, [], 70, 0],
  );
  assert.deepEqual(
    [tileAt(state.ground, 10, 185), tileAt(state.ground, 10, 186)],
    [AIR, UNOBTANIUM],
  );
});

test("the gauge's mark is enough to fly home on, and warns before it is reached", () => {
  const { put, state, hold, view } = mine({ at: [10, 30] });
  put('air', 10, 0, 30);
  const mark = fuelToGetHome(state);
  state.fuel = mark + 3 * FUEL;
  assert.ok(isFuelLow(state));
  state.fuel = mark;
  while (view().player.y > -0.5 && state.fuel > 0) hold(Up, 1);
  near(state.fuel / mark, 1 - 1 / 1.2, 0.05);
});

test('reaching a new layer clears the stage above it, once', () => {
  const { until, hold, all, state } = mine({ at: [10, 14] });
  until('stageclear', Down);
  hold(Up, 30);
  hold(None, 60);
  assert.deepEqual(
    [all('stageclear'), state.stage, state.deepest],
    [[{ type: 'stageclear', cleared: 1, after: { score: 0, stage: 2, lives: 3 } }], 2, 15],
  );
});
