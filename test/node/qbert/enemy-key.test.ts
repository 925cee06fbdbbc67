import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enemyKey } from '../../../src/games/qbert/ai/enemy-key.js';
import { CELLS, EAST } from '../../../src/games/qbert/sim/pyramid.js';
import { ENEMY_KINDS } from '../../../src/games/qbert/sim/state.js';
import { TUNING, courseOf } from '../../../src/games/qbert/sim/tuning.js';

const STANDING = { id: 1, kind: 'coily', cube: 4, heading: 0, hop: 0, arrival: 0, rest: 0 };

const range = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);

test('enemies that differ in anything that matters have different keys', () => {
  const { coilyRest, othersRest } = courseOf(1, 'relaxed');
  const timers = [
    ...range(0, Math.max(coilyRest, othersRest, TUNING.hatching)).map((rest) => ({ rest })),
    ...range(1, TUNING.arrival).map((arrival) => ({ arrival })),
    ...range(1, TUNING.enemyHop).flatMap((hop) =>
      range(0, EAST).map((heading) => ({ hop, heading })),
    ),
  ];
  const enemies = ENEMY_KINDS.flatMap((kind) =>
    CELLS.flatMap((_, cube) => timers.map((timer) => ({ ...STANDING, kind, cube, ...timer }))),
  );
  const keys = [0, 1, 2 ** 32 - 1].flatMap((frozen) =>
    enemies.map((each) => enemyKey(each, frozen)),
  );
  assert.equal(new Set(keys).size, keys.length);
  assert.ok(keys.every(Number.isSafeInteger));
});

test('the id, and the heading of one that stands, make no difference', () => {
  assert.equal(enemyKey({ ...STANDING, id: 9, heading: 3 }, 0), enemyKey(STANDING, 0));
});

test('a part that does not fit is refused by name', () => {
  for (const [name, changes, frozenTicks = 0] of [
    ['cube', { cube: CELLS.length }],
    ['cube', { cube: -1 }],
    ['kind', { kind: 'sam' }],
    ['heading', { hop: 1, heading: EAST + 1 }],
    ['timer', { rest: 500 }],
    ['frozenTicks', {}, 0.5],
    ['frozenTicks', {}, 2 ** 32],
  ]) {
    assert.throws(() => enemyKey({ ...STANDING, ...changes }, frozenTicks), {
      name: 'RangeError',
      message: new RegExp(`'s ${name} must`),
    });
  }
});
