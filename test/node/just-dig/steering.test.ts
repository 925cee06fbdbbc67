import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { measure } from '../../../bench/pointer/just-dig.js';
import { Input } from '../../../src/core/input.js';
import { SIZE, toPixels } from '../../../src/games/just-dig/render/layout.js';
import { digSim } from '../../../src/games/just-dig/sim/index.js';
import { DigSteering } from '../../../src/games/just-dig/steering.js';
import { pointerOn } from '../digger/pointer.js';
import { scene } from './scene.js';

const { None, Right } = Input;
const play = (rows, isTouch) =>
  pointerOn(
    scene(rows).state,
    { sim: digSim, steering: new DigSteering(), size: SIZE, toPixels },
    isTouch,
  );

describe("JustDig's steering", () => {
  it('sets off at once in a new direction, and stops on the clicked cell', () => {
    const game = play(['D']);
    game.click(3, 6);
    assert.ok(game.place()[1] > 1);
    game.wait(150);
    assert.deepEqual([game.place(), game.control.target], [[3, 6], undefined]);
  });

  it('does not jitter under a held pointer that trembles on the edge of a cell', () => {
    const game = play(['D']);
    game.down(3, 1);
    for (let tick = 0; tick < 120; tick++) game.move(3.4 + (tick % 3) / 10, 1.4 + (tick % 2) / 5);
    assert.deepEqual(
      [game.place(), game.changes()],
      [
        [3, 1],
        [Right, None],
      ],
    );
  });

  it('takes a turn that is clicked late', () => {
    const game = play(['D######']);
    game.click(7, 1, 22);
    game.click(3, 4, 100);
    assert.deepEqual([game.place(), game.count('dig')], [[3, 4], 3]);
  });

  it('goes round a rock to a click, and stops at it after a swipe', () => {
    const [clicked, swiped] = [play(['', 'D..O']), play(['', 'D..O'], true)];
    clicked.click(6, 2, 150);
    swiped.swipe(1, 0, 60);
    assert.deepEqual(
      [clicked.place(), swiped.place(), swiped.inputs.at(-1)],
      [[6, 2], [3, 2], None],
    );
  });

  it('pops a clicked critter that is ahead, behind, to the side or still far off', () => {
    for (const isTouch of [false, true])
      for (const [rows, x, y] of [
        [['D#N'], 3, 1],
        [['N#D'], 1, 1],
        [['D', '#', 'N'], 1, 3],
        [['D#####N'], 7, 1],
      ]) {
        const game = play(rows, isTouch);
        game.click(x, y, 150);
        assert.deepEqual([game.count('pop'), game.state.lives, game.inputs.at(-1)], [1, 3, None]);
      }
  });

  it('pops one critter for each press, however long it is held', () => {
    for (const column of [1, 2]) {
      const game = play(['Dnn']);
      game.down(column, 1, 250);
      assert.deepEqual([game.count('pop'), game.place()], [1, [1, 1]]);
      game.up(column, 1);
      game.click(1, 1, 100);
      assert.equal(game.count('pop'), 2);
    }
  });

  it('keeps pumping through repeated clicks, and lets go when steered away', () => {
    const [repeated, steered] = [play(['D#n']), play(['D#n'])];
    for (let click = 0; click < 6; click++) repeated.click(3, 1, 11);
    steered.click(3, 1, 30);
    steered.click(1, 4, 100);
    assert.deepEqual(
      [repeated.count('pop'), steered.count('pop'), steered.place()],
      [1, 0, [1, 4]],
    );
  });

  it('never pumps a critter that was not pressed', () => {
    const game = play(['D#n##']);
    game.click(5, 1, 60);
    assert.deepEqual(game.changes(), [Right, None]);
  });

  it('lets a slow, imprecise player clear wave 1 on most seeds', () => {
    for (const isTouch of [false, true]) assert.ok(measure(5, isTouch) >= 3);
  });
});
