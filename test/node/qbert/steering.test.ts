import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, chance, randomFrom } from '../../../src/core/random.js';
import { advance } from '../../../src/core/sim.js';
import { placeOf, placeOfDisc, SIZE } from '../../../src/games/qbert/render/layout.js';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import { CELLS } from '../../../src/games/qbert/sim/pyramid.js';
import { QbertSteering } from '../../../src/games/qbert/steering.js';
import { PointerControl } from '../../../src/input/pointer.js';

const rock = (row, col) => placeOf({ row, col });

/** A run with no enemies, which notes each landing. */
function playing(isTouch = false, seed = 'abc') {
  const state = qbertSim.start({ seed, pace: 'standard', startStage: 1 });
  const control = new PointerControl(new QbertSteering());
  const landings = [];
  function wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      const events = [];
      state.coilyTicks = state.spawnTicks = 99;
      advance(qbertSim, state, control.next({ state, size: SIZE }, 0), events);
      const { row, col } = CELLS[state.hero.cube];
      if (events.some(({ type }) => type === 'land')) landings.push(`${row},${col}`);
    }
  }
  const report = (type, at) => control.report({ type, at, isTouch, pixel: 1 });
  function press(at, ticks = 4, to = at) {
    report('down', at);
    wait(1);
    report('move', to);
    wait(ticks);
    report('up', to);
    wait(1);
  }
  const swipe = (x, y, ticks) => press({ x: 99, y: 99 }, ticks, { x: 99 + x, y: 99 + y });
  return { state, control, landings, wait, press, swipe };
}

for (const isTouch of [false, true]) {
  const by = isTouch ? 'by touch' : 'by mouse';

  test(`a double click, a slow click and a far click each make one marked hop, ${by}`, () => {
    const { control, landings, wait, press } = playing(isTouch);
    press(rock(1, 0));
    press(rock(1, 0));
    assert.deepEqual(control.target, { x: 0, y: 1 });
    wait(150);
    press(rock(2, 1), 100);
    press(rock(6, 5), 25);
    wait(150);
    assert.deepEqual([landings, control.target], [['1,0', '2,1', '3,2'], undefined]);
  });

  test(`clicks that run ahead of the hero are all hopped, with no pause, ${by}`, () => {
    const { landings, wait, press } = playing(isTouch);
    wait(60);
    for (const row of [1, 2, 3]) press(rock(row, row));
    wait(3 * 40 - 12);
    assert.deepEqual(landings, ['1,1', '2,2', '3,3']);
  });

  test(`a hold hops to its rock and stays, and one on the hero stays put, ${by}`, () => {
    const { landings, press } = playing(isTouch);
    press(rock(3, 0), 400);
    press({ x: rock(3, 0).x + 4, y: rock(3, 0).y - 27 }, 200);
    assert.deepEqual(landings, ['1,0', '2,0', '3,0']);
  });

  test(`a hold on a disc rides it, and ends on the summit, ${by}`, () => {
    const { state, landings, press } = playing(isTouch);
    press(placeOfDisc(state.discs[0]), 900);
    assert.deepEqual([landings.at(-1), state.discs.length, state.lives], ['0,0', 1, 3]);
  });
}

test('a click on another rock beside the landing replaces the hop that waits', () => {
  const { landings, wait, press } = playing();
  wait(60);
  for (const place of [rock(1, 0), rock(2, 0), rock(2, 1)]) press(place);
  wait(200);
  assert.deepEqual(landings, ['1,0', '2,1']);
});

test('a swipe is one hop however long the finger stays, and none at the edge', () => {
  const { landings, swipe } = playing(true);
  swipe(30, -30, 100);
  for (const [x, y] of [
    [30, 30],
    [-30, 30],
    [-30, -30],
    [30, -30],
  ])
    swipe(x, y, 100);
  assert.deepEqual(landings, ['1,1', '2,1', '1,0', '0,0']);
});

test('no presses, holds or swipes at all make the hero fall', () => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const random = randomFrom(seed);
    const place = () => ({ x: below(random, 500) - 80, y: below(random, 460) - 80 });
    const { state, landings, wait, press } = playing(seed > 'b', seed);
    for (let count = 0; count < 300; count++) {
      const at = place();
      press(at, below(random, 50), chance(random, 0.5) ? at : place());
      wait(below(random, 20));
    }
    assert.equal(state.lives, 3);
    assert.ok(landings.length > 100);
  }
});
