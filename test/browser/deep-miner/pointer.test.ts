import { expect } from '@open-wc/testing';
import { executeServerCommand, resetMouse, sendMouse } from '@web/test-runner-commands';
import { SIZE, TILE } from '../../../src/games/deep-miner/render/layout.js';
import { deepMiner } from '../../../src/headless.js';
import '../../../src/deep-miner.js';
import { afterTest, find, frames, mount, textOf, until } from '../support/page.js';

/** A real click or tap on a place in the picture. */
async function pressAt(game, place, isTouch) {
  const box = find(game, 'canvas').getBoundingClientRect();
  const scale = box.width / SIZE.width;
  const [x, y] = [box.x + place.x * scale, box.y + place.y * scale].map(Math.round);
  if (!isTouch) return sendMouse({ type: 'click', position: [x, y] });
  for (const action of ['start', 'end'])
    await executeServerCommand('touch', { action, finger: 900, x, y });
}

it('deep-miner is played by mouse and by touch, and the replay is a person’s', async () => {
  afterTest(resetMouse);
  const game = await mount('deep-miner', 'seed="abc" touch="off"');
  game.start();
  await frames();
  const below = { x: SIZE.width / 2, y: SIZE.height / 2 + TILE };
  for (const [row, isTouch, prompt] of [
    [0, false, 'Click'],
    [1, true, 'Tap'],
  ]) {
    await pressAt(game, below, isTouch);
    await until(() => game.observe().player.y > row && game.observe().player.vy === 0);
    await until(() => textOf(game).includes(`${prompt} an ore`));
    // The camera comes to rest.
    const { tick } = game;
    await until(() => game.tick > tick + 20);
  }
  game.end();
  expect(deepMiner.verify(game.exportReplay())).to.include({
    player: 'human',
    score: game.score,
    ticks: game.tick,
  });
});
