/** Puts an expert's plan into words and marks, from what it was seen to bring about. */
import { NO_CELL } from '../../../../core/grid.js';
import type { DiggerEffect } from '../../sim/effects.js';
import type { DiggerState } from '../../sim/state.js';
import { surveyDanger } from '../danger.js';
import type { Omen } from './forecast.js';
import type { Leg } from './legs.js';
import type { Plan } from '../plan.js';
import { cherryProspect, crowding, nearestEmerald } from './prospects.js';
import { riskyCells } from '../routes.js';
import type { Label } from '../thought.js';

interface Purpose {
  readonly label: Label;
  readonly target: number;
  /** The leg in which it is met; `Infinity` if that is beyond the plan. */
  readonly leg: number;
}

/** What a plan can be for, the most telling first. */
const PURPOSES: readonly (readonly [DiggerEffect['type'], Label])[] = [
  ['cherry', 'thoughtCherry'],
  ['eat', 'thoughtChase'],
  ['crush', 'thoughtTrap'],
  ['streak', 'thoughtStreak'],
  ['gold', 'thoughtGold'],
  ['emerald', 'thoughtEmerald'],
  ['shot', 'thoughtHunt'],
];

/** What draws a plan on when it wins nothing itself. */
function distantPurpose(state: DiggerState): Purpose {
  const leg = Infinity;
  if (cherryProspect(state) > 0) return { label: 'thoughtCherry', target: state.lair, leg };
  if (crowding(state) < 0) return { label: 'thoughtEvade', target: NO_CELL, leg };
  return { label: 'thoughtEmerald', target: nearestEmerald(state), leg };
}

function purposeOf(state: DiggerState, omens: readonly Omen[]): Purpose {
  for (const [type, label] of PURPOSES) {
    const omen = omens.find((each) => each.type === type);
    if (omen) return { label, target: omen.cell, leg: omen.leg };
  }
  return distantPurpose(state);
}

export function explain(state: DiggerState, legs: readonly Leg[], omens: readonly Omen[]): Plan {
  const { label, target, leg } = purposeOf(state, omens);
  const isEarly = label === 'thoughtCherry' && !state.cherryOffered;
  return {
    label: isEarly ? 'thoughtLurk' : label,
    route: legs.slice(0, leg + 1).flatMap(({ cell, press }) => (press === null ? cell : [])),
    target,
    risky: riskyCells(state, surveyDanger(state)),
    press: legs[0].press,
  };
}
