import type { Input } from '../../../core/input.js';
import type { Hint } from '../../../graphics/hints.js';
import { BUTTONS, DIAGONALS, neighbour, NO_CUBE } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { PLACES } from './layout.js';

/** Each button not yet tried, on the rock that it leads to. */
export function qbertHints({ hero, phase }: Readonly<QbertState>, used: Input): Hint[] {
  if (phase === 'dying' || phase === 'cleared' || hero.hop > 0 || hero.onDisc) return [];
  return DIAGONALS.flatMap((heading) => {
    const [input, cube] = [BUTTONS[heading], neighbour(hero.cube, heading)];
    return used & input || cube === NO_CUBE ? [] : { input, ...PLACES[cube] };
  });
}
