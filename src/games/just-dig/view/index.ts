import type { GameView } from '../../../graphics/view.js';
import type { DigState } from '../sim/state.js';
import { SIZE } from './layout.js';

export { SIZE };

export function createDigView(): GameView<DigState> {
  return { react() {}, draw: (context) => context.fillRect(0, 0, SIZE.width, SIZE.height) };
}
