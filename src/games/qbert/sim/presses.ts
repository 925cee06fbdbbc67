/** Which presses count. One that was plainly not aimed never costs a life. */
import type { Input } from '../../../core/input.js';
import { emitEffect } from '../../../core/sim.js';
import { pointAt, type QbertEvent } from './effects.js';
import { discToward, isFreshOnTop, nextFooting } from './hero.js';
import { BUTTONS, CELLS, DIAGONALS, neighbour, NO_CUBE, TOP, type Heading } from './pyramid.js';
import type { QbertState } from './state.js';
import { TUNING } from './tuning.js';

function leadsToFall({ hero, discs }: QbertState, heading: Heading): boolean {
  const from = nextFooting(hero);
  return (
    from === NO_CUBE || (neighbour(from, heading) === NO_CUBE && !discToward(discs, from, heading))
  );
}

function isEarly({ phase, hero }: QbertState): boolean {
  if (hero.onDisc) return hero.ride <= TUNING.ride - TUNING.aimedPress;
  return phase === 'ready' || (hero.hop > 0 && hero.hop <= TUNING.heroHop - TUNING.aimedPress);
}

/** Keeps a new press until the hero can take off. */
export function notePress(state: QbertState, input: Input, events: QbertEvent[]): void {
  const { phase, hero } = state;
  const pressed = input & ~state.held;
  state.held = input;
  if (pressed === 0 || phase === 'dying' || phase === 'cleared') return;
  const heading = DIAGONALS.find((each) => pressed & BUTTONS[each]);
  if (heading === undefined) return;
  const isFall = leadsToFall(state, heading);
  if (isFall && state.stage === 1 && isFreshOnTop(hero) && hero.heading !== heading) {
    // A newcomer tries the right arrow for the rock below right. The hero first looks over the edge.
    hero.heading = heading;
    emitEffect(events, { type: 'teeter', at: pointAt(CELLS[TOP]) });
  } else if (!isEarly(state) || !(isFall || hero.onDisc)) state.queued = heading;
}
