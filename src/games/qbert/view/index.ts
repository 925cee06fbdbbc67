import type { GameView } from '../../../graphics/view.js';
import type { Cell } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { SIZE } from './layout.js';
import { landOf } from './palettes.js';

export { SIZE };

export function createQbertView(): GameView<QbertState, Cell> {
  return {
    react: () => undefined,
    draw(context, { state }) {
      context.fillStyle = landOf(state.course.stage).zenith;
      context.fillRect(0, 0, SIZE.width, SIZE.height);
    },
  };
}
