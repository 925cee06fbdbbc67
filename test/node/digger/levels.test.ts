import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { digger, diggerSim } from '../../../src/games/digger/game.js';
import { MAPS } from '../../../src/games/digger/sim/maps.js';
import { stepWithEffects } from '../../effects.js';
import { scene } from './scene.js';

const { Right, Action, None } = Input;

test('each map has 30 to 55 emeralds, a run of eight, 7 steady bags and a tunnel to the lair', () => {
  assert.equal(new Set(MAPS.map(String)).size, 6);
  MAPS.forEach((map, index) => {
    assert.deepEqual(
      map.map((row) => row.length),
      Array(10).fill(15),
    );
    const columns = [...map[0]].map((_, x) => map.map((row) => row[x]).join(''));
    assert.ok([...map, ...columns].some((line) => line.includes('********')));
    const { emeralds, bags, tunnels } = digger.start({ seed: 1, startStage: index + 1 }).observe();
    assert.ok(emeralds.length >= 30 && emeralds.length <= 55);
    assert.equal(bags.length, 7);
    assert.ok(bags.every(({ x, y }) => !tunnels[y + 1]?.[x]));
    assert.ok(tunnels[9][7] && (tunnels[0][0] || tunnels[0][14]));
  });
});

test('a run opens with 1.5 s of Get ready, bottom centre, with three lives', () => {
  const run = digger.start({ seed: 1 });
  assert.equal(stepWithEffects(diggerSim, run, Right)[0].type, 'ready');
  while (run.tick < 90) run.step(Right);
  assert.deepEqual([run.observe().player, run.lives], [{ x: 7, y: 9, facing: 'right' }, 3]);
  run.step(Right);
  assert.ok(run.observe().player.x > 7);
});

test('the last emerald ends the level, and the next map comes 2 s later', () => {
  const game = scene([...Array(9).fill(''), '.............D'], { level: 6 });
  game.until('stageclear', Right);
  assert.deepEqual([game.state.stage, game.state.level, game.state.map], [7, 6, 5]);
  assert.equal(game.until('ready'), 120);
  assert.deepEqual([game.state.level, game.state.map], [7, 0]);
});

test('so does the last monster', () => {
  const game = scene(['D###N']);
  game.state.monstersWaiting = 0;
  game.until('stageclear', Action);
  assert.deepEqual(game.all('stageclear'), [
    { type: 'stageclear', cleared: 9, after: { score: 250, stage: 10, lives: 3 } },
  ]);
});

test('after a death the board stays, and the living monsters come in again', () => {
  const game = scene(['D*', '#', '#', '#', 'N']);
  game.state.monstersWaiting = 4;
  game.hold(Right, 20);
  game.hold(None, 1);
  game.until('death');
  const { tunnels, emeralds } = game.view();
  game.until('ready');
  assert.deepEqual([game.view().tunnels, game.view().emeralds], [tunnels, emeralds]);
  assert.deepEqual([game.state.lives, game.state.monstersWaiting, game.state.monsters], [2, 5, []]);
});

test('a death takes the cherry for good, and a bag on the start cell', () => {
  const game = scene(['D#N', ...Array(8).fill(''), '......$$']);
  Object.assign(game.state, { cherryTicks: 600, cherryOffered: true });
  game.until('death');
  assert.deepEqual([game.view().cherry, game.view().bags.length], [null, 2]);
  game.until('ready');
  assert.deepEqual(game.view().bags, [{ x: 6, y: 9, state: 'resting' }]);
  game.until('spawn');
  assert.deepEqual(game.all('cherry-appear'), []);
});

test('game over waits for the 4 s funeral', () => {
  const game = scene(['D#N']);
  game.state.lives = 1;
  game.until('death');
  assert.equal(game.until('gameover'), 240);
});

test('every 20,000 points earn a life', () => {
  const game = scene(['D***']);
  for (const [score, lives] of [
    [19_975, 4],
    [20_000, 4],
    [39_990, 5],
  ]) {
    game.state.score = score;
    game.until('emerald', Right);
    assert.equal(game.state.lives, lives);
  }
  assert.equal(game.all('extra-life').length, 2);
});
