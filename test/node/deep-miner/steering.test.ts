import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { below, randomFrom } from '../../../src/core/random.js';
import { minerHints } from '../../../src/games/deep-miner/render/hints.js';
import * as layout from '../../../src/games/deep-miner/render/layout.js';
import { firstStepOf, nearestOre } from '../../../src/games/deep-miner/sim/first-trip.js';
import { tileOf } from '../../../src/games/deep-miner/sim/ground.js';
import { isAtStation } from '../../../src/games/deep-miner/sim/surface.js';
import { MinerSteering } from '../../../src/games/deep-miner/steering/index.js';
import { LESSONS } from '../../../src/games/deep-miner/ui/lessons.js';
import { PointerControl } from '../../../src/input/pointer.js';
import { mine } from './mine.js';

const { cameraGoal, centreOf, createCamera, placeOf, SIZE, TILE, uprightSize } = layout;

function driving(size, options) {
  const world = mine(options);
  const { state } = world;
  const control = new PointerControl(new MinerSteering());
  const camera = createCamera();
  const inputs = [];
  function shown({ x, y }) {
    const goal = cameraGoal(placeOf(state.rig), size, isAtStation(state));
    const view = camera.follow(goal, state.tick);
    return { x: x - view.x, y: y - view.y };
  }
  function wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      shown(state.rig);
      inputs.push(control.next({ state, size }, 0));
      world.hold(inputs.at(-1), 1);
    }
  }
  const report = (type, at) => control.report({ type, at, isTouch: false, pixel: 1 });
  /** Presses or moves the pointer this many tiles from the rig. */
  function point(type, x, y) {
    const rig = shown(placeOf(state.rig));
    report(type, { x: rig.x + x * TILE, y: rig.y + y * TILE });
  }
  function tap(x, y) {
    const at = shown(centreOf({ x, y }));
    report('down', at);
    wait(5);
    report('up', at);
    wait(1);
  }
  const tile = () => [tileOf(state.rig.x), tileOf(state.rig.y)];
  return { ...world, control, inputs, wait, point, tap, tile };
}

for (const size of [SIZE, uprightSize(1.5)]) {
  const on = `on a picture ${size.width} wide`;

  test(`taps dig to an ore, fly it to the pad and stop at the station, ${on}`, () => {
    const { state, control, put, tap, wait, tile } = driving(size, { at: [16, -1] });
    const dueLessons = () => LESSONS.filter(({ isDue }) => isDue(state)).map(({ id }) => id);
    put('silver', 19, 2, 2);
    assert.deepEqual(dueLessons(), ['dig']);
    tap(16, 0);
    wait(90);
    assert.deepEqual([dueLessons(), nearestOre(state)], [['ore'], undefined]);
    tap(19, 3);
    assert.deepEqual(control.target, { x: 19, y: 3 });
    wait(400);
    assert.deepEqual([tile(), control.target, dueLessons()], [[19, 3], undefined, ['fly']]);
    tap(18, -2);
    wait(300);
    assert.deepEqual([tile(), state.score, dueLessons()], [[18, -1], 180, ['upgrade']]);
    tap(22, -2);
    wait(120);
    assert.deepEqual([tile(), isAtStation(state)], [[22, -1], true]);
    tap(19, -1);
    wait(120);
    assert.deepEqual([tile(), isAtStation(state)], [[19, -1], false]);
  });

  test(`a tap means the tile that the trailing camera shows, ${on}`, () => {
    const { control, put, tap, wait } = driving(size);
    put('air', 10, 0, 30);
    wait(60);
    tap(12, 11);
    assert.deepEqual(control.target, { x: 12, y: 11 });
  });

  test(`a hold above the rig flies out of a side tunnel, past a pocket, and hovers, ${on}`, () => {
    const { state, put, point, wait } = driving(size, { at: [13, 6] });
    put('air', 10, 0, 10);
    put('air', 11, 6);
    put('air', 12, 5, 2);
    point('down', 0.3, -2.5);
    wait(300);
    assert.ok(tileOf(state.rig.y) < -1 && Math.abs(state.rig.vy) < 60);
    assert.equal(firstStepOf(state), 'dig');
  });

  test(`one hold digs, flies home and slides to the pad, as the prompts and arrows say, ${on}`, () => {
    const { state, put, point, wait } = driving(size, { at: [16, -1] });
    put('silver', 16, 2);
    point('down', 0, 2);
    wait(300);
    const arrows = minerHints(state, Input.Down, size).map(({ input }) => input);
    assert.deepEqual([firstStepOf(state), arrows], ['fly', [Input.Up]]);
    point('move', 0, -2.5);
    wait(180);
    assert.equal(firstStepOf(state), 'sell');
    point('move', 2, -1 - tileOf(state.rig.y));
    wait(180);
    assert.ok(state.score > 0);
  });

  test(`a shaking pointer neither moves a rig that it rests on nor turns a drill, ${on}`, () => {
    const random = randomFrom('shake');
    for (const [x, y, first] of [
      [0, 0, [0, 0]],
      [2, 2, [1.5, 2]],
    ]) {
      const { inputs, point, wait, put } = driving(size, { at: [10, 3] });
      put('painite', 10, 4);
      point('down', ...first);
      for (let tick = 0; tick < 100; tick++) {
        wait(1);
        point('move', x + (below(random, 41) - 20) / 100, y + (below(random, 41) - 20) / 100);
      }
      assert.equal(new Set(inputs).size, 1);
    }
  });

  test(`a hold that stops at the station stays as the shop opens, and a new one drives off, ${on}`, () => {
    const { state, point, wait, tile } = driving(size, { at: [19, -1] });
    point('down', 2, 0);
    wait(35);
    point('move', -0.6, 0);
    wait(200);
    assert.ok(isAtStation(state));
    point('up', 0, 0);
    point('down', -2, 0);
    wait(50);
    assert.ok(tile()[0] < 20);
  });
}

test('a trip to a tile that cannot be drilled soon ends', () => {
  const { control, tap, wait } = driving(SIZE, { at: [18, -1] });
  tap(18, 3);
  wait(120);
  assert.equal(control.target, undefined);
});
