import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { scene } from './scene.js';

const { Up, Down, Left, Right, Action, None } = Input;

test('a cell takes 20 ticks, in dirt or tunnel, and only fresh dirt sounds', () => {
  const game = scene(['D#']);
  game.hold(Right, 40);
  assert.deepEqual(game.view().player, { x: 2, y: 0, facing: 'right' });
  assert.equal(game.all('dig').length, 4);
});

test('the digger stops and reverses anywhere, leaving a stub that is no tunnel', () => {
  const game = scene(['#D']);
  game.hold(Right, 10);
  game.hold(None, 5);
  assert.equal(game.view().player.x, 1.5);
  game.hold(Left, 5);
  assert.deepEqual(game.view().player, { x: 1.25, y: 0, facing: 'left' });
  assert.deepEqual(game.state.dug.slice(4, 8), [0, 0, 0, 600]);
  assert.deepEqual(game.view().tunnels[0].slice(0, 3), [Right, Left, 0]);
});

test('a turn is never missed: early it carries on to the line, a hair late it goes back', () => {
  for (const [ahead, sign] of [
    [Right, 1],
    [Left, -1],
  ]) {
    for (let ticks = 5; ticks <= 24; ticks++) {
      const game = scene(['...D']);
      game.hold(ahead, ticks);
      game.hold(Down, Math.abs(20 - ticks) + 10);
      assert.deepEqual(game.view().player, { x: 3 + sign, y: 0.5, facing: 'down' });
    }
  }
});

test('the border stops the digger', () => {
  const game = scene(['D']);
  game.hold(Up, 5);
  game.hold(Left, 5);
  assert.deepEqual(game.view().player, { x: 0, y: 0, facing: 'left' });
});

test('tunnels side by side keep a wall, until it is dug through', () => {
  const game = scene(['D']);
  for (const way of [Right, Down, Left]) game.hold(way, 20);
  assert.equal(game.view().tunnels[0][0], Right);
  game.hold(Up, 5);
  assert.equal(game.view().tunnels[0][0], Right | Down);
});

test('eight emeralds in a row climb the scale and add 250', () => {
  const game = scene(['D*********']);
  game.hold(Right, 180);
  assert.deepEqual(
    game.all('emerald').map(({ placeInStreak }) => placeInStreak),
    [0, 1, 2, 3, 4, 5, 6, 7, 0],
  );
  assert.equal(game.state.score, 9 * 25 + 250);
});

test('a gap breaks the streak', () => {
  const game = scene(['D****.****']);
  game.hold(Right, 180);
  assert.equal(game.state.score, 8 * 25);
});

test('a fireball flies at twice the speed, pays 250, and must recharge', () => {
  const game = scene(['D#######N']);
  game.hold(Action, 1);
  const { x } = game.view().fireball;
  game.hold(Action, 10);
  assert.ok(Math.abs(game.view().fireball.x - x - 1) < 1e-9);
  assert.equal(game.view().canFire, false);
  assert.equal(game.until('recharged', Action), 7 * 60 - 10);
  assert.deepEqual([game.all('fire').length, game.awards()], [1, ['shot 250']]);
});

test('a thin wall stops shots and nobbins', () => {
  const game = scene(['D', '', '']);
  for (const way of [Right, Right, Down, Left, Left]) game.hold(way, 20);
  const other = scene(['N']).state.monsters[0];
  game.state.monsters.push(other);
  game.hold(Up | Action, 1);
  game.hold(None, 20);
  assert.deepEqual(
    [game.all('fizzle').length, game.awards(), game.state.phase],
    [1, [], 'playing'],
  );
  assert.deepEqual(game.view().monsters, [{ x: 1.05, y: 0, kind: 'nobbin' }]);
});
