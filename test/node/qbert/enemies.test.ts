import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDead } from '../../../src/games/qbert/sim/colours.js';
import { moveEnemy } from '../../../src/games/qbert/sim/enemy.js';
import {
  CELLS,
  cubeAt,
  DOWN_RIGHT,
  EXITS,
  NO_CUBE,
  UP_RIGHT,
} from '../../../src/games/qbert/sim/pyramid.js';
import { DOWN_LEFT_KEY, NEVER, scene, UP_LEFT_KEY, UP_RIGHT_KEY } from './scene.js';

const placeOf = ({ cube }) => `${CELLS[cube].row},${CELLS[cube].col}`;

/** Lets enemies come for five minutes, and sweeps each away before it lands. */
function arrivals(options) {
  const game = scene({ busy: true, ...options });
  const entrances = new Set();
  for (let tick = 0; tick < 18_000; tick++) {
    game.hold(0, 1);
    for (const enemy of game.state.enemies) entrances.add(`${enemy.kind} ${placeOf(enemy)}`);
    game.state.enemies = [];
    game.state.coilyTicks = NEVER;
  }
  return { kinds: game.spawned(), entrances: [...entrances].sort() };
}

function ticksPerHop(kind, options) {
  const { add, until } = scene({ at: [6, 0], ...options });
  add(kind, [1, 1]);
  until('bounce');
  return until('bounce');
}

test('each side of the coin sends a wanderer its own way', () => {
  const ways = (kind) =>
    [true, false].map((coin) => {
      const { state, add } = scene();
      const enemy = add(kind, [4, 2]);
      while (!moveEnemy(enemy, state.hero, state.course, coin));
      return placeOf(enemy);
    });
  for (const kind of ['egg', 'dark-ball', 'light-ball', 'slick'])
    assert.deepEqual(ways(kind), ['5,2', '5,3']);
  assert.deepEqual(ways('ugg'), ['4,1', '3,1']);
  assert.deepEqual(ways('wrongway'), ['4,3', '3,2']);
});

test('the coin is fair', () => {
  let lefts = 0;
  for (let seed = 0; seed < 400; seed++) {
    const { add, until } = scene({ seed: `${seed}` });
    const ball = add('dark-ball', [4, 2]);
    until('bounce');
    if (placeOf(ball) === '5,2') lefts++;
  }
  assert.ok(Math.abs(lefts - 200) < 30, `${lefts} of 400`);
});

test('each kind joins at its stage', () => {
  const cast = (stage) => [...new Set(arrivals({ stage }).kinds)].sort().join(' ');
  assert.deepEqual([1, 2, 3, 4].map(cast), [
    'dark-ball',
    'dark-ball light-ball',
    'dark-ball light-ball ugg wrongway',
    'dark-ball light-ball slick ugg wrongway',
  ]);
});

test('descenders enter on row 1, and crawlers at the bottom corners', () => {
  const descenders = ['dark-ball', 'light-ball', 'slick'].flatMap((kind) => [
    `${kind} 1,0`,
    `${kind} 1,1`,
  ]);
  // Slick comes once a round, so it takes many rounds to see both of his entrances.
  const rounds = Array.from(
    { length: 12 },
    (_, index) => arrivals({ stage: 4, seed: `${index}` }).entrances,
  );
  assert.deepEqual([...new Set(rounds.flat())].sort(), [...descenders, 'ugg 6,6', 'wrongway 6,0']);
});

test('an enemy is harmless until it has landed', () => {
  const { add, until } = scene({ at: [1, 0] });
  add('dark-ball', [1, 0], { arrival: 50 });
  assert.equal(until('death'), 50);
});

test('five kinds kill, and the egg is one', () => {
  for (const kind of ['egg', 'coily', 'dark-ball', 'ugg', 'wrongway']) {
    const { add, hop, deaths } = scene();
    add(kind, [1, 0], { rest: NEVER });
    hop(DOWN_LEFT_KEY);
    assert.deepEqual(deaths(), [kind]);
  }
});

test('a hopper counts on its source for the first third of a hop, and its target for the last', () => {
  const isCaught = (ticksIn, place) => {
    const { add, hold, deaths } = scene({ at: [2, 1] });
    hold(DOWN_LEFT_KEY, ticksIn - 1);
    add('dark-ball', place, { rest: NEVER });
    hold(0, 1);
    return deaths().length > 0;
  };
  assert.deepEqual([isCaught(13, [2, 1]), isCaught(14, [2, 1])], [true, false]);
  assert.deepEqual([isCaught(26, [3, 1]), isCaught(27, [3, 1])], [false, true]);
});

test('trading cubes is contact, whoever leaves first', () => {
  for (let lead = 1; lead < 20; lead++) {
    const { add, hop, deaths } = scene({ at: [2, 1] });
    add('coily', [3, 1], { heading: UP_RIGHT, hop: lead });
    hop(DOWN_LEFT_KEY);
    assert.deepEqual(deaths(), ['coily']);
  }
});

test('a ball leaves past the bottom row', () => {
  const { add, until, view, awards } = scene();
  add('dark-ball', [6, 3]);
  until('leave');
  assert.deepEqual([view().enemies, awards()], [[], []]);
});

test('one egg comes, hatches on the bottom row, and hunts down a hero who stands still', () => {
  const { state, until, view, spawned, deaths } = scene({ busy: true });
  state.spawnTicks = NEVER;
  until('hatch');
  assert.deepEqual(
    view().enemies.map(({ kind, row }) => [kind, row]),
    [['coily', 6]],
  );
  until('death');
  assert.deepEqual([spawned(), deaths()], [['egg'], ['coily']]);
});

test("Coily aims at the cube last left, and from there at the hero's own", () => {
  const firstHop = (from, left) => {
    const { state, add, until } = scene({ at: [4, 1] });
    state.hero.left = cubeAt(...left);
    const coily = add('coily', from);
    until('bounce');
    return placeOf(coily);
  };
  assert.equal(firstHop([4, 2], [3, 1]), '3,1');
  assert.equal(firstHop([4, 2], [5, 2]), '5,2');

  const { state, add, until, deaths } = scene({ at: [4, 1] });
  state.hero.left = add('coily', [3, 1]).cube;
  assert.ok(until('death') <= 30);
  assert.deepEqual(deaths(), ['coily']);
});

test('Coily, close behind, follows a disc over the edge, and the others leave for a while', () => {
  const { add, hop, hold, view, awards, spawned } = scene({
    at: [3, 0],
    discs: [{ side: 'left', row: 3 }],
  });
  add('coily', [4, 1], { rest: 10 });
  add('dark-ball', [5, 5], { rest: NEVER });
  hop(UP_LEFT_KEY);
  hold(0, 120);
  assert.deepEqual([awards(), view().enemies, spawned()], [['lure 500', 'cube 25'], [], []]);
});

test('Coily, far behind, is not lured', () => {
  const { add, hop, view, awards } = scene({ at: [3, 0], discs: [{ side: 'left', row: 3 }] });
  add('coily', [6, 6]);
  hop(UP_LEFT_KEY);
  assert.deepEqual([awards(), view().enemies.length], [['cube 25'], 1]);
});

/** The hero stands still, and Coily sets out from each cube in turn. */
function assertHuntedDown(hero) {
  for (const { row, col } of CELLS) {
    const { state, add, until } = scene();
    state.hero = { ...hero };
    add('coily', [row, col]);
    assert.ok(until('death') < 13 * 53, `${JSON.stringify(hero)} from ${row},${col}`);
  }
}

test('Coily reaches a hero who stands anywhere, having come from anywhere, in 13 hops', () => {
  const { hero } = scene().state;
  EXITS.forEach((exits, cube) => {
    for (const left of [NO_CUBE, ...exits]) assertHuntedDown({ ...hero, cube, left });
  });
});

test('Coily reaches a hero who stays on the summit after a ride on any disc', () => {
  for (let row = 1; row <= 6; row++) {
    for (const [side, col, key] of [
      ['left', 0, UP_LEFT_KEY],
      ['right', row, UP_RIGHT_KEY],
    ]) {
      const { state, hop, place } = scene({ at: [row, col], discs: [{ side, row }] });
      hop(key);
      assert.deepEqual(place(), [0, 0]);
      assertHuntedDown(state.hero);
    }
  }
});

test('the light ball pays 100, and freezes the others for four seconds', () => {
  const { add, until, awards } = scene({ at: [2, 1] });
  add('light-ball', [2, 1], { rest: NEVER });
  const coily = add('coily', [5, 2], { heading: DOWN_RIGHT, hop: 5 });
  until('freeze');
  const frozen = { ...coily };
  assert.equal(until('thaw'), 240);
  assert.deepEqual([coily, awards()], [frozen, ['ball 100']]);
  until('bounce');
  assert.equal(placeOf(coily), '6,3');
});

test('Slick uncolours each cube that he lands on', () => {
  const { state, add, until, view } = scene({ stage: 5 });
  state.cubes.fill(2, 1);
  add('slick', [1, 0]);
  until('leave');
  assert.deepEqual(
    view().cubes.map((row) => row.filter((colour) => colour === 0).length),
    [1, 0, 1, 1, 1, 1, 1],
  );
});

test("Slick is harmless and pays 300, but only a round's first three catches pay", () => {
  const { add, hold, awards, deaths, view } = scene();
  for (const kind of ['slick', 'light-ball', 'slick', 'slick', 'light-ball']) {
    add(kind, [0, 0], { rest: NEVER });
    hold(0, 1);
  }
  assert.deepEqual(
    [awards(), deaths(), view().enemies],
    [['slick 300', 'ball 100', 'slick 300'], [], []],
  );
});

test('Slick keeps coming for as long as the board is dead', () => {
  const { state, hop, until, spawned } = scene({
    stage: 17,
    at: [2, 0],
    discs: [{ side: 'left', row: 2 }],
  });
  hop(UP_LEFT_KEY);
  assert.ok(isDead(state));
  state.spawnTicks = 1;
  for (let i = 0; i < 5; i++) {
    until('spawn');
    state.enemies = [];
  }
  assert.deepEqual(spawned(), Array(5).fill('slick'));
});

test("enemies get quicker and more frequent up to level 9, and Coily never matches the hero's rate", () => {
  const stages = [1, 17, 33, 99];
  const rates = stages.map((stage) => (40 / ticksPerHop('coily', { stage })).toFixed(2));
  assert.deepEqual(rates, ['0.75', '0.85', '0.95', '0.95']);
  const [early, middle, hardest, late] = stages.map((stage) => arrivals({ stage }).kinds.length);
  assert.ok(early < middle && middle < hardest && hardest === late);
});

test('at the relaxed pace enemies rest and spawn 1.5 times as slowly', () => {
  const rest = (pace) => ticksPerHop('dark-ball', { pace }) - 30;
  const count = (pace) => arrivals({ pace }).kinds.length;
  assert.ok(Math.abs(rest('relaxed') / rest('standard') - 1.5) < 0.05);
  assert.ok(Math.abs(count('standard') / count('relaxed') - 1.5) < 0.05);
});
