import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { seconds } from '../../../src/core/time.js';
import { justDig } from '../../../src/games/just-dig/game.js';
import { scene } from './scene.js';
import { slowPlayer } from './slow-player.js';

function hitsInWave(options, delay) {
  const [run, player] = [justDig.start({ seed: `slow-${delay}`, ...options }), slowPlayer(delay)];
  while (!run.over && run.stage === options.startStage) {
    assert.ok(run.tick < seconds(180), 'the wave never ends');
    run.step(player.act(run));
  }
  return 3 - run.lives;
}

describe('the relaxed pace', () => {
  const pace = 'relaxed';

  test('shakes a rock for 108 ticks', () => {
    const game = scene(['.O', 'D.'], { pace });
    game.until('scrape', Input.Right);
    assert.equal(game.until('drop', Input.Right), 108);
  });

  test('announces an arrival for 135 ticks', () => {
    const game = scene(['D#####'], { pace, queue: ['nib'] });
    game.until('announce');
    assert.equal(game.until('arrive'), 135);
  });

  test('gives a Nib 36 ticks a cell on wave 1', () => {
    const game = scene(['D###N'], { pace, wave: 1 });
    assert.equal(
      game.till(() => game.critter().x === 4),
      36,
    );
  });

  test('forgives half a second more of delay on wave 1', () => {
    const hits = (pace, delay) => hitsInWave({ pace, startStage: 1 }, delay);
    assert.deepEqual([hits('standard', 57), hits('standard', 60)], [0, 1]);
    assert.deepEqual([hits('relaxed', 60), hits('relaxed', 87)], [0, 0]);
  });

  test('at least halves the hits on a slow player in waves 2 to 5', () => {
    const [standard, relaxed] = ['standard', 'relaxed'].map((pace) => {
      let hits = 0;
      for (let delay = 30; delay < 54; delay++)
        hits += hitsInWave({ pace, startStage: 2 + (delay % 4) }, delay);
      return hits;
    });
    assert.ok(standard > 0 && relaxed * 2 <= standard, `${relaxed} against ${standard}`);
  });
});
