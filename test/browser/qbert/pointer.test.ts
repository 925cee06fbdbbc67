import { expect } from '@open-wc/testing';
import { executeServerCommand, resetMouse, sendMouse } from '@web/test-runner-commands';
import { placeOf, SIZE } from '../../../src/games/qbert/render/layout.js';
import { qbert } from '../../../src/headless.js';
import '../../../src/qbert-game.js';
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

it('qbert-game is played by mouse and by touch, and the replay is a person’s', async () => {
  afterTest(resetMouse);
  const game = await mount('qbert-game', 'seed="abc" touch="off"');
  game.start();
  await frames();
  for (const [cell, isTouch] of [
    [{ row: 1, col: 0 }, false],
    [{ row: 2, col: 1 }, true],
  ]) {
    await pressAt(game, placeOf(cell), isTouch);
    await until(() => game.observe().player.row === cell.row);
    expect(game.observe().player).to.include(cell);
  }
  await until(() => textOf(game).includes('Stomp each rock once'));
  expect(find(game, '.hud').textContent).to.include('Stage').and.not.include('Level');
  game.end();
  expect(qbert.verify(game.exportReplay())).to.include({
    player: 'human',
    score: game.score,
    ticks: game.tick,
  });
});
