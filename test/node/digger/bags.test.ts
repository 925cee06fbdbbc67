import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { scene } from './scene.js';

const { Up, Down, Left, Right, None } = Input;
const columns = (game) => game.view().bags.map((bag) => bag.x);

test('an undermined bag wobbles 72 ticks, falls a row in 10, and lands whole', () => {
  const game = scene(['$..D', '##']);
  game.until('wobble');
  assert.equal(game.until('fall'), 72);
  game.hold(None, 10);
  assert.equal(game.view().bags[0].y, 1);
  game.until('land');
  assert.deepEqual(game.view().bags, [{ x: 0, y: 1, state: 'resting' }]);
});

test('after two rows it breaks into gold, worth 500', () => {
  const game = scene(['$', '#', '##D']);
  game.until('break');
  game.until('gold', Left);
  assert.deepEqual([game.awards(), game.view().bags], [['gold 500'], []]);
});

test('gold vanishes in time', () => {
  const game = scene(['$..D', '#', '#']);
  game.until('break');
  game.hold(None, 5 * 60 - 1);
  assert.equal(game.view().bags[0].state, 'gold');
  game.hold(None, 1);
  assert.deepEqual(game.view().bags, []);
});

test('a nobbin eats gold', () => {
  const game = scene(['$..D', '#', '#######N']);
  game.until('chew');
  assert.deepEqual([game.all('break').length, game.view().bags], [1, []]);
});

test('a bag holds while the digger pushes up under it, and crushes it for staying', () => {
  const game = scene(['$', '', '', 'D']);
  game.hold(Up, 300);
  assert.deepEqual([game.view().player.y, game.all('wobble')], [1, []]);
  assert.equal(game.until('wobble'), 1);
  game.until('killed');
  assert.deepEqual(game.all('death'), [
    { type: 'death', cause: 'bag', after: { score: 0, stage: 9, lives: 2 } },
  ]);
});

test('a falling bag crushes a monster for 250', () => {
  const game = scene(['$..D', '#', 'N']);
  game.until('crush');
  assert.deepEqual([game.awards(), game.view().monsters], [['crush 250'], []]);
});

test('bags push sideways in chains, at full speed, as far as the border', () => {
  const game = scene(['..$$D']);
  game.hold(Left, 20);
  assert.deepEqual(columns(game), [1, 2]);
  game.hold(Left, 60);
  assert.deepEqual([columns(game), game.view().player.x], [[0, 1], 2]);
});

test('a bag does not push downward, or onto an emerald', () => {
  const game = scene(['D$*', '$']);
  game.hold(Down, 20);
  game.hold(Right, 20);
  assert.deepEqual([game.view().player, game.all('push')], [{ x: 0, y: 0, facing: 'right' }, []]);
});

test('a bag pushed over a hole drops at once', () => {
  const game = scene(['D$', '..##']);
  assert.equal(game.until('fall', Right), 20);
  assert.deepEqual(game.all('wobble'), []);
});

test('one bag comes to rest on another', () => {
  const game = scene(['$..D', '$', '##']);
  game.hold(None, 300);
  assert.deepEqual(
    game.view().bags.map(({ y, state }) => [y, state]),
    [
      [1, 'resting'],
      [2, 'resting'],
    ],
  );
});
