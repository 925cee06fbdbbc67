import assert from 'node:assert/strict';
import { test } from 'node:test';
import { publicEvent } from '../../../src/core/sim.js';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import { DOWN_LEFT_KEY, DOWN_RIGHT_KEY, NEVER, scene, UP_LEFT_KEY, UP_RIGHT_KEY } from './scene.js';

const opening = (seed, startStage = 1) =>
  qbertSim.observe(qbertSim.start({ seed, pace: 'standard', startStage }));

/** Leaves only the cube below and left of the top to do, and lands on it. */
function finish({ state, hop }) {
  const { goal } = state.course.rule;
  state.cubes.fill(goal);
  state.cubes[1] = goal - 1;
  hop(DOWN_LEFT_KEY);
}

test('a round opens on the unstomped top of 28 cubes in 7 rows', () => {
  const { cubes, player, enemies } = opening('a');
  assert.deepEqual(
    cubes,
    [1, 2, 3, 4, 5, 6, 7].map((length) => Array(length).fill(0)),
  );
  assert.deepEqual([player, enemies], [{ row: 0, col: 0, hopping: false }, []]);
});

test('each button hops along its own diagonal', () => {
  const landings = [UP_LEFT_KEY, UP_RIGHT_KEY, DOWN_LEFT_KEY, DOWN_RIGHT_KEY].map((key) => {
    const { hop, place } = scene({ at: [4, 2] });
    hop(key);
    return place().join();
  });
  assert.deepEqual(landings, ['3,1', '3,2', '5,2', '5,3']);
});

test('a hop takes 40 ticks, and holding does not repeat it', () => {
  const { hold, place, view } = scene();
  hold(DOWN_LEFT_KEY, 39);
  assert.deepEqual(view().player, { row: 0, col: 0, hopping: true });
  hold(DOWN_LEFT_KEY, 1);
  assert.deepEqual(view().player, { row: 1, col: 0, hopping: false });
  hold(DOWN_LEFT_KEY, 200);
  assert.deepEqual(place(), [1, 0]);
});

test('one press during a hop is kept for the landing, and no more', () => {
  const { hold, place } = scene();
  for (const key of [DOWN_LEFT_KEY, DOWN_RIGHT_KEY, 0, DOWN_RIGHT_KEY]) hold(key, 5);
  hold(0, 60);
  assert.deepEqual(place(), [2, 1]);
  hold(0, 200);
  assert.deepEqual(place(), [2, 1]);
});

for (const [level, goal, colours] of [
  [1, 1, '1111'],
  [2, 2, '1222'],
  [3, 1, '1010'],
  [4, 2, '1212'],
  [5, 2, '1201'],
  [12, 2, '1201'],
]) {
  test(`on level ${level} landings colour a cube ${colours}, and each step pays once`, () => {
    const { hop, view, awards } = scene({ stage: level * 4 - 3 });
    let seen = '';
    for (let i = 0; i < 4; i++) {
      hop(DOWN_LEFT_KEY, UP_RIGHT_KEY);
      seen += view().cubes[1][0];
    }
    assert.deepEqual([view().level, view().goal, seen], [level, goal, colours]);
    assert.deepEqual(awards(), [
      ...(goal === 2 ? ['cube 15', 'cube 15'] : []),
      'cube 25',
      'cube 25',
    ]);
  });
}

test('a fall costs a life, keeps the cubes, and resumes on top without a landing', () => {
  const { state, hop, waitFor, view, place, deaths } = scene();
  hop(DOWN_LEFT_KEY, UP_LEFT_KEY);
  waitFor(() => state.phase === 'playing');
  assert.deepEqual([deaths(), state.lives, place()], [['fall'], 2, [0, 0]]);
  assert.deepEqual(view().cubes.slice(0, 2), [[0], [1, 0]]);
});

test('being caught clears the enemies, and resumes on the same cube without a landing', () => {
  const { state, add, until, waitFor, view, place, deaths } = scene({ at: [3, 1] });
  add('dark-ball', [3, 1], { rest: NEVER });
  add('coily', [6, 6], { rest: NEVER });
  until('death');
  waitFor(() => state.phase === 'playing');
  assert.deepEqual([deaths(), place(), view().enemies], [['dark-ball'], [3, 1], []]);
  assert.equal(view().cubes[3][1], 0);
});

test('the third death ends the game', () => {
  const { state, hop, waitFor, deaths } = scene({ stage: 2 });
  while (!state.over) {
    hop(UP_RIGHT_KEY);
    waitFor(() => state.over || state.phase === 'playing');
  }
  assert.deepEqual([deaths(), state.won], [['fall', 'fall', 'fall'], false]);
});

test('each round has a disc on either side, at rows chosen by the seed', () => {
  const layouts = [...'abcdefgh'].map((seed) => opening(seed).discs);
  for (const discs of layouts)
    assert.deepEqual(
      discs.map(({ side }) => side),
      ['left', 'right'],
    );
  assert.deepEqual(opening('a').discs, layouts[0]);
  assert.ok(new Set(layouts.map((discs) => JSON.stringify(discs))).size > 4);
});

test('a disc carries the hero to a landing on top, once', () => {
  for (const [side, col, key] of [
    ['left', 0, UP_LEFT_KEY],
    ['right', 3, UP_RIGHT_KEY],
  ]) {
    const { hop, place, view, deaths } = scene({ at: [3, col], discs: [{ side, row: 3 }] });
    hop(key);
    assert.deepEqual([place(), view().cubes[0], view().discs, deaths()], [[0, 0], [1], [], []]);
  }
});

test('a disc is not spent by a hero who dies on taking off for it', () => {
  for (const [side, col, key] of [
    ['left', 0, UP_LEFT_KEY],
    ['right', 3, UP_RIGHT_KEY],
  ]) {
    const { hold, add, until, view, deaths } = scene({ at: [3, col], discs: [{ side, row: 3 }] });
    hold(key, 3);
    add('dark-ball', [3, col], { rest: 20 });
    until('ready');
    assert.deepEqual([deaths(), view().discs], [['dark-ball'], [{ side, row: 3 }]]);
  }
});

test('a disc is missed from any other row', () => {
  for (const row of [2, 4]) {
    const { hop, deaths } = scene({ at: [row, 0], discs: [{ side: 'left', row: 3 }] });
    hop(UP_LEFT_KEY);
    assert.deepEqual(deaths(), ['fall']);
  }
});

test('a round pays 50 for each unused disc, and 750 + 250 × stage up to 5,000', () => {
  for (const [stage, bonus] of [
    [1, 1000],
    [6, 2250],
    [17, 5000],
    [30, 5000],
  ]) {
    const game = scene({ stage, discs: [{ side: 'left', row: 3 }] });
    finish(game);
    assert.deepEqual(game.awards(), ['cube 25', 'disc 50', `round ${bonus}`]);
    assert.deepEqual(game.all('stageclear').map(publicEvent), [
      { type: 'stageclear', cleared: stage },
    ]);
  }
});

test('the fourth round leads to a fresh board on the next level', () => {
  const game = scene({ stage: 4, seed: 'a' });
  assert.deepEqual([game.view().level, game.view().round], [1, 4]);
  finish(game);
  game.waitFor(() => game.state.phase === 'playing');
  assert.deepEqual([game.view().level, game.view().round], [2, 1]);
  assert.deepEqual(game.view(), opening('a', 5));
});

test('extra lives come at 8,000 points and every 14,000 after', () => {
  const { state, hop } = scene();
  const lives = [7999, 8000, 21_999, 22_000, 35_999, 36_000].map((score) => {
    state.score = score - 25;
    hop(DOWN_LEFT_KEY);
    return state.lives;
  });
  assert.deepEqual(lives, [3, 4, 4, 5, 5, 6]);
});
