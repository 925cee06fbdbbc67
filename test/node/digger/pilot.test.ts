import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BasicPlanner } from '../../../src/games/digger/ai/basic-planner.js';
import { DiggerPilot } from '../../../src/games/digger/ai/pilot.js';
import { CAPTIONS, digger } from '../../../src/games/digger/game.js';
import { scene } from './scene.js';

function fly(game, ticks) {
  const pilot = new DiggerPilot(new BasicPlanner());
  for (let i = 0; i < ticks; i++) game.hold(pilot.act(game.state), 1);
  return pilot.thought;
}

test('it makes for the nearest emerald, and says so', () => {
  const { reason, route, target } = fly(scene(['D.*....*']), 1);
  assert.equal(reason, CAPTIONS.thoughtEmerald);
  assert.deepEqual(
    [route, target],
    [
      [
        { x: 1, y: 0 },
        { x: 2, y: 0 },
      ],
      { x: 2, y: 0 },
    ],
  );
});

test('it turns round to shoot a monster in line', () => {
  const game = scene(['N##D']);
  fly(game, 30);
  assert.deepEqual(game.awards(), ['shot 250']);
});

test('with no shot ready it keeps away, and marks the risky cells', () => {
  const game = scene(['*N##D']);
  game.state.digger.rechargeTicks = 400;
  assert.ok(fly(game, 1).risky.some(({ x, y }) => x === 1 && y === 0));
  fly(game, 200);
  assert.deepEqual(game.all('death'), []);
});

test('it gets out from under a wobbling bag', () => {
  const game = scene(['.$', '#D', '.*', '.*', '.*', '.*', '.*', '.*', '.*', '.*']);
  fly(game, 300);
  assert.deepEqual([game.all('fall').length > 0, game.all('death')], [true, []]);
});

test('it goes for the cherry only when it can be there in time', () => {
  for (const [ticks, reason] of [
    [300, CAPTIONS.thoughtCherry],
    [100, CAPTIONS.thoughtEmerald],
  ]) {
    const game = scene(['...*D']);
    game.state.cherryTicks = ticks;
    assert.equal(fly(game, 1).reason, reason);
  }
});

test('it chases in bonus mode, but only with time to spare', () => {
  for (const [ticks, chases] of [
    [400, true],
    [60, false],
  ]) {
    const game = scene(['*D#####N']);
    game.state.bonusTicks = ticks;
    assert.equal(fly(game, 1).reason === CAPTIONS.thoughtChase, chases);
  }
});

test('it clears every map without dithering', () => {
  for (let startStage = 1; startStage <= 6; startStage++) {
    const run = digger.start({ seed: 'maps', startStage });
    const pilot = digger.pilot({ skill: 'basic' });
    let [held, changes] = [0, 0];
    while (run.stage === startStage && !run.over && run.tick < 7200) {
      const input = pilot.act(run);
      if (input !== held) changes++;
      run.step((held = input));
    }
    assert.equal(run.stage, startStage + 1);
    assert.ok(changes < run.tick / 20, `${changes} changes of input in ${run.tick} ticks`);
  }
});
