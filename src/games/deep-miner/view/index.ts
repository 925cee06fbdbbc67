import type { GameView } from '../../../graphics/view.js';
import type { MinerState } from '../sim/state.js';
import { SIZE } from './layout.js';

export { SIZE };

export function createMinerView(): GameView<MinerState> {
  return {
    react: () => undefined,
    draw: (context) => context.fillRect(0, 0, SIZE.width, SIZE.height),
  };
}
