import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { difficultyOf } from '../../../src/games/digger/sim/tuning.js';
import { scene } from './scene.js';

const { Left, Right, None } = Input;

test('a nobbin closes the larger gap first', () => {
  const wide = scene(['.....#', '....#N', '', 'D']);
  wide.hold(None, 20);
  assert.deepEqual(wide.view().monsters, [{ x: 4, y: 1, kind: 'nobbin' }]);
  const tall = scene(['#N', '.#', '', '', 'D']);
  tall.hold(None, 20);
  assert.deepEqual(tall.view().monsters, [{ x: 1, y: 1, kind: 'nobbin' }]);
});

test('it turns back only at a dead end', () => {
  const game = scene(['##N#.D']);
  game.hold(None, 40);
  assert.equal(game.view().monsters[0].x, 0);
  game.hold(None, 20);
  assert.equal(game.view().monsters[0].x, 1);
});

test('it sometimes chooses wrongly on level 1, and never on level 9', () => {
  function blunders(level) {
    return Array.from({ length: 100 }, (_, word) => {
      const game = scene(['D###N', '....#'], { level });
      game.state.luck = { word };
      game.hold(None, 1);
      return game.view().monsters[0].y;
    }).filter((y) => y > 0).length;
  }
  assert.ok(blunders(1) > 5 && blunders(1) < 40);
  assert.equal(blunders(9), 0);
});

test('with no route for 6 s it flashes, then digs through emeralds and bags as a hobbin', () => {
  const game = scene(['D.*$.#N']);
  game.hold(None, 6 * 60);
  assert.ok(game.state.monsters[0].morphTicks > 0);
  game.until('morph');
  game.until('killed');
  assert.deepEqual([game.all('chew').length, game.view().bags, game.state.score], [2, [], 0]);
  assert.equal(game.state.deathCause, 'hobbin');
});

test('a hobbin calms down again, in a tunnel', () => {
  const game = scene(['.............#N', ...Array(8).fill(''), 'D']);
  game.until('morph');
  game.hold(None, game.state.difficulty.hobbinTicks + 30);
  assert.equal(game.view().monsters[0].kind, 'nobbin');
});

test('jostling makes hobbins well before being lost does', () => {
  assert.ok(scene(['NN.......D']).until('morph') < 4 * 60);
});

test('monsters come in at the lair, no more than 3 at once on level 1', () => {
  const game = scene(['', 'D'], { level: 1 });
  game.state.spawnTicks = 1;
  game.until('spawn');
  assert.deepEqual(game.view().monsters, [{ x: 14, y: 0, kind: 'nobbin' }]);
  assert.ok(Math.abs(game.until('spawn') - 3.4 * 60) < 60);
  game.hold(None, 8 * 60);
  assert.equal(game.all('spawn').length, 3);
});

test("the level's last spawn brings its one cherry, for 12 s", () => {
  const game = scene(['', 'D']);
  Object.assign(game.state, { spawnTicks: 1, monstersWaiting: 2 });
  game.until('cherry-appear');
  assert.deepEqual([game.all('spawn').length, game.view().cherry], [2, { x: 14, y: 0 }]);
  assert.equal(game.state.cherryTicks, 12 * 60);
  game.until('ready');
  game.hold(None, 6 * 60);
  assert.deepEqual([game.all('spawn').length, game.view().cherry], [4, null]);
});

test('the cherry pays 1,000, and then monsters flee and pay 200, 400, 800', () => {
  const game = scene(['.......NNN###D#'], { level: 1 });
  game.state.cherryTicks = 60;
  game.until('cherry', Right);
  assert.equal(game.view().bonusTicks, 18 * 60);
  assert.ok(game.state.monsters.every((monster) => monster.facing === Left));
  game.until('bonus-end', Left);
  assert.deepEqual(game.awards(), ['cherry 1000', 'eat 200', 'eat 400', 'eat 800']);
});

test('difficulty follows the table and levels off at 10', () => {
  const rows = [1, 5, 9, 10].map((level) => difficultyOf(level, 'standard'));
  assert.deepEqual(
    rows.map((row) => row.nobbinSpeed),
    [36, 48, 60, 63],
  );
  assert.deepEqual(
    rows.map((row) => row.monsters),
    [6, 10, 14, 15],
  );
  assert.deepEqual(difficultyOf(99, 'standard'), rows[3]);
});

test('the relaxed pace slows monsters by a third and stretches the timers by half', () => {
  const [standard, relaxed] = [difficultyOf(9, 'standard'), difficultyOf(9, 'relaxed')];
  assert.deepEqual([relaxed.nobbinSpeed, relaxed.hobbinSpeed], [40, 30]);
  for (const timer of ['wobbleTicks', 'goldTicks', 'cherryTicks', 'bonusTicks']) {
    assert.equal(relaxed[timer], standard[timer] * 1.5);
  }
});
