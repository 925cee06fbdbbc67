/** A person needs a quarter of a second to react, and must still be able to answer a bite. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Input } from '../../../src/core/input.js';
import { seconds } from '../../../src/core/time.js';
import { TUNING } from '../../../src/games/just-dig/sim/tuning.js';
import { scene } from './scene.js';

const { None, Down, Left, Right, Action } = Input;
const REACTION = seconds(0.25);

/** Holds `before` until a person would have noticed the wind-up, then `answer` past the bite. */
function isBitten(game, before, answer) {
  game.until('windup', before);
  game.hold(before, REACTION);
  game.hold(answer, TUNING.attacks.nib.telegraph);
  return game.all('death').length > 0;
}

describe('a bite from behind, noticed late', () => {
  test('lands on a digger who does nothing', () => {
    assert.equal(isBitten(scene(['N#D']), None, None), true);
  });

  for (const [name, answer, floor] of [
    ['running on', Right, '...'],
    ['turning into a tunnel', Down, '..#'],
    ['turning into dirt', Down, '...'],
    ['turning to pump', Left | Action, '...'],
  ]) {
    test(`is answered by ${name}`, () => {
      assert.equal(isBitten(scene(['N#D#', floor]), None, answer), false);
    });
  }

  test('is answered by turning, at any moment of a held Pump that has found nothing', () => {
    for (let early = 0; early < TUNING.hoseRepeat; early++) {
      const game = scene(['N##D']);
      game.hold(None, early);
      assert.equal(isBitten(game, Action, Left | Action), false, `${early} ticks in`);
    }
  });

  test('is answered by steering, with another critter on the hose and Pump still held', () => {
    for (const way of [Left, Down])
      assert.equal(isBitten(scene(['N#D#n']), Action, way | Action), false);
  });
});

describe('a shaking rock overhead', () => {
  test('is escaped by steering, with a critter on the hose and Pump still held', () => {
    for (const rows of [
      ['.O', '.D#n'],
      ['.O', '.#', '.D#n'],
    ]) {
      const game = scene(rows);
      game.hold(Action, REACTION);
      game.hold(Left | Action, 1);
      assert.equal(game.state.digger.hooked, 0);
      assert.ok(game.view().player.x < 2);
      game.until('thump', Left | Action);
      assert.deepEqual(game.all('death'), []);
    }
  });

  test('is no threat through dirt, nor is one at rest', () => {
    for (const rows of [
      ['.O', '.#', '..', '.D#n'],
      ['.O', '..', '.D#n'],
    ]) {
      const game = scene(rows);
      game.hold(Action, 1);
      assert.equal(game.until('pop', Left | Action), TUNING.puff * TUNING.puffsToPop);
    }
  });
});

describe('out of danger', () => {
  test('steering does not drop what is on the hose', () => {
    const game = scene(['D#n']);
    game.hold(Action, 1);
    assert.equal(game.until('pop', Down | Action), TUNING.puff * TUNING.puffsToPop);
  });

  test('a turn pressed two ticks late is taken in the cell just passed', () => {
    const game = scene(['D###', '.#']);
    game.hold(Right, 12);
    game.hold(Down, 10);
    assert.deepEqual(game.view().player, { x: 2, y: 2, facing: 'down' });
  });

  test('a late turn toward a rock waits for the next cell', () => {
    const game = scene(['D###', '.O#']);
    game.hold(Right, 12);
    game.hold(Down, 18);
    assert.deepEqual(game.view().player, { x: 3, y: 2, facing: 'down' });
  });
});
