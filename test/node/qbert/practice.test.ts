import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seconds } from '../../../src/core/time.js';
import { DOWN_LEFT_KEY, DOWN_RIGHT_KEY, scene, UP_RIGHT_KEY } from './scene.js';

const opening = (options) => scene({ busy: true, practice: true, ...options });

/** Down the left side and along the bottom, with a new rock on each of its 12 hops. */
const TOUR = [
  ...Array(5).fill(DOWN_LEFT_KEY),
  ...Array(3).fill([DOWN_RIGHT_KEY, UP_RIGHT_KEY]).flat(),
  DOWN_RIGHT_KEY,
];

test('the first round holds its enemies back for 20 s, or 30 s at the relaxed pace', () => {
  assert.equal(opening().until('spawn'), seconds(22.5));
  assert.equal(opening({ pace: 'relaxed' }).until('spawn'), seconds(33.75));
});

test('no other round does', () => {
  for (const stage of [2, 5]) assert.equal(opening({ stage }).until('spawn'), seconds(2.5));

  const { state, hop, until } = opening();
  state.cubes.fill(1).fill(0, 1, 2);
  hop(DOWN_LEFT_KEY);
  until('ready');
  assert.deepEqual([state.stage, until('spawn')], [2, seconds(3.5)]);
});

test('the twelfth rock ends the practice, and hops to and fro do not', () => {
  const quick = opening();
  quick.hop(...TOUR);
  assert.equal(quick.view().cubes.flat().filter(Boolean).length, 12);
  assert.ok(Math.abs(quick.until('spawn') - seconds(2.5)) <= 1);

  const slow = opening();
  for (let i = 0; i < 12; i++) slow.hop(DOWN_LEFT_KEY, UP_RIGHT_KEY);
  assert.deepEqual(slow.spawned(), []);
});

test('each life gets the practice again, until twelve rocks are coloured', () => {
  const waitAfterFall = (hops) => {
    const { hop, hold, until, deaths } = opening();
    hop(...hops);
    hold(0, 1);
    hop(DOWN_LEFT_KEY);
    assert.deepEqual(deaths(), ['fall']);
    until('ready');
    return until('spawn');
  };
  assert.equal(waitAfterFall(TOUR.slice(0, 6)), seconds(23.5));
  assert.equal(waitAfterFall(TOUR), seconds(3.5));
});
