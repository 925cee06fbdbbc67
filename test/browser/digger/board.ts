import { executeServerCommand, resetMouse, sendMouse } from '@web/test-runner-commands';
import { afterTest, find } from '../support/page.js';

/** Clicks or taps the board for real, at a place in art pixels. */
export async function pressBoard(game, size, place, isTouch) {
  const box = find(game, 'canvas').getBoundingClientRect();
  const x = Math.round(box.x + (place.x / size.width) * box.width);
  const y = Math.round(box.y + (place.y / size.height) * box.height);
  afterTest(resetMouse);
  if (!isTouch) return sendMouse({ type: 'click', position: [x, y] });
  for (const action of ['start', 'end'])
    await executeServerCommand('touch', { action, finger: 900, x, y });
}
