import { expect } from '@open-wc/testing';
import { toPixels, SIZE } from '../../../src/games/just-dig/render/layout.js';
import { justDig } from '../../../src/headless.js';
import '../../../src/index.js';
import { pressBoard } from '../digger/board.js';
import { button, click, frames, mount, playUntil, tap, textOf, until } from '../support/page.js';

describe('JustDig with a pointer', () => {
  for (const [device, isTouch, verb] of [
    ['mouse', false, 'Click'],
    ['finger', true, 'Tap'],
  ]) {
    it(`is taught and played by ${device}, and the replay is a person's`, async () => {
      const game = await mount('just-dig', 'seed="pointer" style="height: 560px"');
      const pressCell = (cell) => pressBoard(game, SIZE, toPixels(cell), isTouch);
      await (isTouch ? tap : click)(button(game, 'Play'));
      await until(() => textOf(game).includes(`${verb} where you want to dig`));
      await pressCell(game.observe().critters[0]);
      await until(() => textOf(game).includes(`${verb} a critter to pump it`));
      await playUntil(() => game.score > 0);
      expect([game.observe().critters.length, game.lives]).to.eql([1, 3]);
      game.pause();
      await frames();
      const { score, tick } = game;
      expect(justDig.verify(game.exportReplay())).to.include({
        player: 'human',
        score,
        ticks: tick,
      });
    });
  }
});
