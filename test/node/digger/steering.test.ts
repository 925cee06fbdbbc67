import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { measure } from '../../../bench/pointer/digger.js';
import { Input } from '../../../src/core/input.js';
import { below, randomFrom } from '../../../src/core/random.js';
import { centreOf, SIZE } from '../../../src/games/digger/render/layout.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { DiggerSteering } from '../../../src/games/digger/steering.js';
import { diggerUi } from '../../../src/games/digger/ui/index.js';
import { pointerOn } from './pointer.js';
import { scene } from './scene.js';

const { None, Up, Down, Left, Right } = Input;
const steer = (state, isTouch) =>
  pointerOn(
    state,
    { sim: diggerSim, steering: new DiggerSteering(), size: SIZE, toPixels: centreOf },
    isTouch,
  );
const play = (rows, isTouch) => steer(scene(rows, { level: 1 }).state, isTouch);

describe("Digger's steering", () => {
  it('drives to a clicked cell with one corner, and stops on it', () => {
    const game = play(['D']);
    game.click(5.3, 2.8);
    assert.deepEqual(game.control.target, { x: 5, y: 3 });
    game.wait(200);
    assert.deepEqual(
      [game.place(), game.changes(), game.control.target],
      [[5, 3], [Right, Down, None], undefined],
    );
  });

  it('does not jitter under a held pointer that trembles on the edge of a cell', () => {
    const game = play(['D']);
    game.down(2, 0);
    for (let tick = 0; tick < 120; tick++) game.move(2.4 + (tick % 3) / 10, 0.4 + (tick % 2) / 5);
    assert.deepEqual(
      [game.place(), game.changes()],
      [
        [2, 0],
        [Right, None],
      ],
    );
  });

  it('stops at the next cell after a hold, but keeps the mark of a slow click', () => {
    for (const [ticks, column] of [
      [50, 3],
      [20, 9],
    ]) {
      const game = play(['D']);
      game.down(9, 0, ticks);
      game.up(9, 0, 200);
      assert.deepEqual(game.place(), [column, 0]);
    }
  });

  it('turns at the nearest cell on an early or a late swipe, and stops at the border', () => {
    for (const ticks of [50, 58, 65]) {
      const game = play(['D'], true);
      game.swipe(1, 0, ticks);
      game.swipe(0, 1, 220);
      assert.deepEqual([game.place(), game.inputs.at(-1)], [[3, 9], None]);
    }
  });

  it('keeps a swipe while the finger rests behind the digger', () => {
    const game = play(['......D'], true);
    game.down(0, 5);
    game.move(2, 5, 200);
    assert.deepEqual(game.place(), [14, 0]);
  });

  it('goes round a bag that cannot be pushed, and gives up at one that is clicked', () => {
    const [round, upTo] = [play(['D', '', '$']), play(['D', '', '$'])];
    round.click(0, 4, 140);
    upTo.click(0, 2, 60);
    assert.deepEqual([round.place(), upTo.place(), upTo.inputs.at(-1)], [[0, 4], [0, 1], None]);
  });

  it('holds a bag up for as long as the pointer is held on it', () => {
    const game = play(['$', '', 'D']);
    game.down(0, 0, 200);
    assert.deepEqual([game.changes(), game.count('wobble')], [[Up], 0]);
  });

  it('pushes up against a bag after a swipe or a tap on it, until the next gesture', () => {
    for (const gesture of [(game) => game.swipe(0, -1, 300), (game) => game.click(0, 0, 300)]) {
      const game = play(['$', '', '', 'D'], true);
      gesture(game);
      assert.deepEqual([game.place(), game.inputs.at(-1), game.count('wobble')], [[0, 1], Up, 0]);
      game.click(3, 1, 200);
      assert.deepEqual([game.place(), game.count('fall'), game.state.lives], [[3, 1], 1, 3]);
    }
  });

  it('stops on a clicked cell under a bag, and does not dodge the bag', () => {
    const game = play(['$', '..D']);
    game.click(0, 1, 400);
    assert.equal(game.state.lives, 2);
  });

  it('comes to rest after any click on a real board', () => {
    const random = randomFrom('clicks');
    for (let seed = 0; seed < 6; seed++) {
      const state = diggerSim.start({ seed: `${seed}`, pace: 'standard', startStage: seed + 1 });
      const game = steer(Object.assign(state, { phase: 'playing', spawnTicks: 1e6 }));
      for (let click = 0; click < 4 && state.lives === 3; click++) {
        game.click(below(random, 15), below(random, 10), 600);
        assert.deepEqual([game.control.target, game.inputs.at(-1)], [undefined, None]);
      }
    }
  });

  it('fires on a click on the digger, but not on a drag from it', () => {
    const [clicked, dragged] = [play(['D##']), play(['D##'])];
    clicked.click(0.2, 0.2, 5);
    dragged.down(0, 0, 3);
    dragged.move(2, 0, 60);
    dragged.up(2, 0, 5);
    assert.deepEqual([clicked.count('fire'), clicked.place()], [1, [0, 0]]);
    assert.deepEqual([dragged.count('fire'), dragged.place()], [0, [2, 0]]);
  });

  it('shoots a clicked monster that is ahead, behind or to the side', () => {
    for (const [rows, x, y] of [
      [['D###N'], 4, 0],
      [['N###D'], 0, 0],
      [['D', '#', '#', 'N'], 0, 3],
    ]) {
      const game = play(rows);
      game.click(x, y, 40);
      assert.equal(game.count('shot'), 1);
    }
  });

  it('drives at a monster behind dirt, or in bonus mode', () => {
    const [walled, bonus] = [play(['N#..D']), play(['N###D'])];
    bonus.state.bonusTicks = 600;
    for (const game of [walled, bonus]) {
      game.click(0, 0, 10);
      assert.deepEqual(game.changes(), [Left]);
    }
  });

  it('lets a slow, imprecise player clear level 1 on most seeds', () => {
    for (const isTouch of [false, true]) assert.ok(measure(3, isTouch) >= 2);
  });
});

describe("Digger's lessons", () => {
  it('are each learnt by doing what they ask', () => {
    const { state, hold, all } = scene(['.....$', 'D****..'], { level: 1 });
    const learnt = new Set();
    for (let tick = 0; tick < 300; tick++) {
      hold(tick === 10 ? Input.Action : Right, 1);
      for (const { id, isLearnt } of diggerUi.lessons)
        if (isLearnt(state, None, ['fire', 'emerald', 'fall'].flatMap(all))) learnt.add(id);
    }
    assert.deepEqual([...learnt], ['move', 'fire', 'emeralds', 'bag']);
  });
});
