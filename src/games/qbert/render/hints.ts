import type { Input } from '../../../core/input.js';
import type { Hint } from '../../../graphics/hints.js';
import { discToward, isFreshOnTop, nextFooting } from '../sim/hero.js';
import { destinationOf, type QbertState } from '../sim/state.js';
import { rocksToPractise } from '../sim/practice.js';
import { BUTTONS, DIAGONALS, neighbour, NO_CUBE } from '../sim/pyramid.js';
import { placeOfDisc, PLACES } from './layout.js';

const ABOVE_DISC = 12;

/** Early in the first round; and on the first level whenever a life begins on the summit. */
function isLearning(state: Readonly<QbertState>): boolean {
  return rocksToPractise(state) > 0 || (state.course.level === 1 && isFreshOnTop(state.hero));
}

/** A key cap would hide the enemy, and invite a hop onto it. */
function isTaken({ enemies }: Readonly<QbertState>, cube: number): boolean {
  return enemies.some((enemy) => enemy.cube === cube || destinationOf(enemy) === cube);
}

/**
 * Each button on the rock or disc that it leads to: all of them while the player is learning, and
 * then those not yet tried. In mid-hop they surround the landing, since a press is kept for it.
 */
export function qbertHints(state: Readonly<QbertState>, used: Input): Hint[] {
  const { hero, phase, discs } = state;
  const from = nextFooting(hero);
  if (phase === 'dying' || phase === 'cleared' || hero.onDisc || from === NO_CUBE) return [];
  return DIAGONALS.flatMap((heading) => {
    const [input, cube] = [BUTTONS[heading], neighbour(from, heading)];
    const isJustPressed = heading === state.queued || (hero.hop > 0 && heading === hero.heading);
    if (isJustPressed || (used & input && !isLearning(state))) return [];
    const disc = discToward(discs, from, heading);
    if (disc) {
      const { x, y } = placeOfDisc(disc);
      return { input, x, y: y - ABOVE_DISC };
    }
    const isHeroOver = hero.hop > 0 && cube === hero.cube;
    return cube === NO_CUBE || isHeroOver || isTaken(state, cube) ? [] : { input, ...PLACES[cube] };
  });
}
