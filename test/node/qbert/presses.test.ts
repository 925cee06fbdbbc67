import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOWN_LEFT_KEY, DOWN_RIGHT_KEY, scene, UP_LEFT_KEY, UP_RIGHT_KEY } from './scene.js';

/** Hops down the left side to row 2, and presses a key on that tick of the hop. */
function pressInHop(key, tick, discs = []) {
  const game = scene({ at: [1, 0], discs });
  game.hold(DOWN_LEFT_KEY, tick);
  game.hold(key, 1);
  game.hold(0, 100);
  return game;
}

test('a press off the edge counts late in a hop, and is dropped early in one', () => {
  assert.deepEqual(pressInHop(UP_LEFT_KEY, 26).deaths(), ['fall']);
  for (const tick of [1, 25]) {
    const { deaths, place } = pressInHop(UP_LEFT_KEY, tick);
    assert.deepEqual([deaths(), place()], [[], [2, 0]]);
  }
});

test('an early press toward a rock or a disc is kept', () => {
  assert.deepEqual(pressInHop(DOWN_RIGHT_KEY, 1).place(), [3, 1]);
  assert.equal(pressInHop(UP_LEFT_KEY, 1, [{ side: 'left', row: 2 }]).all('board').length, 1);
});

test('a press before play begins is kept, unless it leads off the edge', () => {
  const outcomes = [DOWN_RIGHT_KEY, UP_RIGHT_KEY].map((key) => {
    const { state, hold, place, deaths } = scene({ stage: 2 });
    Object.assign(state, { phase: 'ready', phaseTicks: 60 });
    hold(key, 1);
    hold(0, 120);
    return [place().join(), ...deaths()];
  });
  assert.deepEqual(outcomes, [['1,1'], ['0,0']]);
});

test('on stage 1 a first press off the summit only warns, and the same again falls', () => {
  const { hop, hold, all, deaths } = scene();
  for (const key of [UP_RIGHT_KEY, UP_LEFT_KEY]) {
    hop(key);
    hold(0, 60);
  }
  assert.deepEqual([all('teeter').length, deaths()], [2, []]);
  hop(UP_LEFT_KEY);
  assert.deepEqual(deaths(), ['fall']);
});

test('there is no warning after the first hop, or on a later stage', () => {
  const [returned, later] = [scene(), scene({ stage: 2 })];
  returned.hop(DOWN_LEFT_KEY, UP_RIGHT_KEY, UP_LEFT_KEY);
  later.hop(UP_LEFT_KEY);
  assert.deepEqual([returned.deaths(), later.deaths()], [['fall'], ['fall']]);
});
