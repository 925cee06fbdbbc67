import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { defineArcade, defineGame, Input } from '../../src/kit.js';
import { plugInGamepad } from './support/inputs.js';
import {
  afterTest,
  button,
  click,
  find,
  frames,
  hold,
  mount,
  tap,
  textOf,
  touch,
  until,
  viewport,
} from './support/page.js';

/** `mount` waits for a picture. */
function paint(context) {
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 32, 48);
}

/** Each press scores one more than the pointer's x. */
function define(name, pointer, pad) {
  const game = defineGame({
    name,
    rules: 1,
    pointer,
    start: (world) => ({ ...world.pointer, held: 0 }),
    step(state, input, world) {
      if (input & ~state.held & Input.Action) world.award(world.pointer.x + 1, 'press');
      Object.assign(state, world.pointer, { held: input });
    },
  });
  defineArcade(game, { title: 'Aim', size: { width: 160, height: 120 }, pad, draw: paint });
  return game;
}
const aim = define('aim-game', { width: 40, height: 30 });
define('flap-game', undefined, 'tap');
define('keys-game', undefined, 'none');

/** The middle of one of the 40 by 30 units, on the screen. */
function unit(game, x, y) {
  const box = find(game, 'canvas').getBoundingClientRect();
  return [box.x + ((x + 0.5) * box.width) / 40, box.y + ((y + 0.5) * box.height) / 30].map(
    Math.round,
  );
}
const isAt = (game, x, y) => game.observe().x === x && game.observe().y === y;

describe('a kit game with a pointer', () => {
  it('is played by the mouse, and its replay can be verified, watched and raced', async () => {
    const game = await mount('aim-game', 'touch="off" style="width: 400px"');
    afterTest(resetMouse);
    await click(button(game, 'Play'));
    await sendMouse({ type: 'move', position: unit(game, 7, 25) });
    await until(() => isAt(game, 7, 25));
    await sendMouse({ type: 'click', position: unit(game, 30, 2) });
    await until(() => game.score === 31);
    await sendMouse({ type: 'move', position: unit(game, 43, 9) });
    await until(() => isAt(game, 39, 9));
    game.end();
    const replay = game.exportReplay();
    const { score, ticks, player } = aim.verify(replay);
    expect([score, player]).to.eql([31, 'human']);

    game.ghost = replay;
    game.restart();
    await until(() => textOf(game).includes('Lead-31'));
    const viewer = await mount('aim-game', `replay="${replay}"`);
    viewer.seek(ticks);
    expect([viewer.score, isAt(viewer, 39, 9)]).to.eql([31, true]);
  });

  it('is played by a finger, by keys and by a gamepad', async () => {
    const gamepad = plugInGamepad();
    const game = await mount('aim-game', 'touch="on" style="width: 400px"');
    game.focus();
    game.start();
    await frames();
    const finger = await touch(find(game, 'canvas'));
    await until(() => game.score > 0);
    const [x, y] = unit(game, 3, 28);
    await finger.slideTo({ x, y });
    await until(() => isAt(game, 3, 28));
    await finger.lift();
    const release = await hold('ArrowRight');
    await until(() => isAt(game, 39, 28));
    await release();
    await gamepad.tilt(0, -1);
    await until(() => isAt(game, 39, 0));
  });
});

describe('a kit game with no pads', () => {
  it('takes the whole board as its button with `tap`, and explains no directions', async () => {
    const game = await mount('flap-game', 'touch="off"');
    expect(find(game, '.hint').textContent).to.include('Action').and.not.include('Move');
    game.start();
    await frames();
    await tap(find(game, 'canvas'));
    await until(() => game.score === 1);
  });

  for (const tag of ['aim-game', 'flap-game', 'keys-game']) {
    it(`keeps no room for them on a phone, but has large buttons: ${tag}`, async () => {
      await viewport(390, 664);
      const game = await mount(tag, 'touch="on"');
      game.start();
      await frames();
      const [all, board, tool] = [game, find(game, 'canvas'), button(game, 'Pause')].map((each) =>
        each.getBoundingClientRect(),
      );
      expect(find(game, '[part=touch]')).not.to.exist;
      expect(board.width).to.be.closeTo(all.width, 1);
      expect(all.height - board.height).to.be.below(90);
      expect(tool.height).to.be.at.least(44);
    });
  }
});
