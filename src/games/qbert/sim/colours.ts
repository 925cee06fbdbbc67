/** What the cubes still want, and whether hopping can give it to them. */
import { CELLS, TOP } from './pyramid.js';
import type { Disc, QbertState } from './state.js';
import type { Colour, ColourRule } from './tuning.js';

/** The landings that a cube of this colour still needs. */
export function needOf(rule: ColourRule, colour: Colour): number {
  return rule.goal - colour;
}

/** How many landings bring a finished cube back to its goal. */
export function periodOf({ after, goal }: ColourRule): number {
  return after[goal] === goal ? 1 : after[after[goal]] === goal ? 2 : 3;
}

/** From level 5 the colours go round in threes, and only there can a board die. */
export function isCyclic(rule: ColourRule): boolean {
  return rule.after[2] === 0;
}

/**
 * Need on even rows, less need on odd rows, less 1 if the hero is on an odd row, modulo 3. No hop
 * changes it, and hops alone can finish a cyclic board unless it is `DEAD`.
 */
export function parityOf(rule: ColourRule, cubes: readonly Colour[], heroCube: number): number {
  let sum = -(CELLS[heroCube].row % 2);
  cubes.forEach(
    (colour, cube) => (sum += CELLS[cube].row % 2 ? -needOf(rule, colour) : needOf(rule, colour)),
  );
  return ((sum % 3) + 3) % 3;
}

export const DEAD = 1;

/** The parity that the hero's current ride, if any, will leave. */
function comingParity({ course, cubes, hero }: QbertState): number {
  if (!hero.onDisc) return parityOf(course.rule, cubes, hero.cube);
  return (parityOf(course.rule, cubes, TOP) + 2) % 3;
}

/** Hopping alone can no longer finish this board. A disc, a fall or Slick can revive it. */
export function isDead(state: QbertState): boolean {
  return state.phase !== 'cleared' && isCyclic(state.course.rule) && comingParity(state) === DEAD;
}

/** The parity after riding a disc. Only an even row shifts it. */
export function parityAfter(parity: number, disc: Disc): number {
  return disc.row % 2 ? parity : (parity + 2) % 3;
}

/** Whether the board would be dead after riding this disc. */
export function isDeadAfter(state: QbertState, disc: Disc): boolean {
  return isCyclic(state.course.rule) && parityAfter(comingParity(state), disc) === DEAD;
}
