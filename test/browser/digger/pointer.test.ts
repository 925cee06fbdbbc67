import { expect } from '@open-wc/testing';
import { centreOf, FIELD, SIZE } from '../../../src/games/digger/render/layout.js';
import { digger } from '../../../src/headless.js';
import '../../../src/index.js';
import { pressBoard } from './board.js';
import {
  button,
  click,
  find,
  frames,
  mount,
  playUntil,
  tap,
  textOf,
  until,
} from '../support/page.js';

describe('Digger with a pointer', () => {
  for (const [device, isTouch, verb] of [
    ['mouse', false, 'Click'],
    ['finger', true, 'Tap'],
  ]) {
    it(`is taught and played by ${device}, and the replay is a person's`, async () => {
      const game = await mount('digger-game', 'seed="pointer" style="height: 560px"');
      const pressCell = (cell) => pressBoard(game, SIZE, centreOf(cell), isTouch);
      await (isTouch ? tap : click)(button(game, 'Play'));
      await until(() => textOf(game).includes(`${verb} where you want to dig`));
      await pressCell({ x: 1, y: 9 });
      await playUntil(() => game.observe().player.x === 1);
      expect(game.observe().canFire).to.equal(true);
      await pressCell({ x: 1, y: 9 });
      await until(() => !game.observe().canFire);
      expect(game.observe().player).to.include({ x: 1, y: 9 });
      game.pause();
      await frames();
      const { score, tick } = game;
      expect(digger.verify(game.exportReplay())).to.include({
        player: 'human',
        score,
        ticks: tick,
      });
    });
  }

  it('shows its prompt between the field and the pads on a phone', async () => {
    const game = await mount('digger-game', 'touch="on" style="width: 366px; height: 476px"');
    await tap(button(game, 'Play'));
    await until(() => find(game, '.lesson'));
    for (const animation of find(game, '.lesson').getAnimations()) animation.finish();
    const [board, prompt, key] = ['canvas', '.lesson', '.pad .up'].map((selector) =>
      find(game, selector).getBoundingClientRect(),
    );
    expect(prompt.top).to.be.at.least(board.bottom - FIELD.left);
    expect(prompt.bottom).to.be.at.most(key.top);
  });
});
