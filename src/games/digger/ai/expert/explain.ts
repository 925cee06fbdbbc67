/** Plays an expert's plan on a fork, and takes its label and target from what happens. */
import { NO_CELL, cellAt } from '../../../../core/grid.js';
import type { DiggerEffect } from '../../sim/effects.js';
import type { DiggerState } from '../../sim/state.js';
import { computeDanger } from '../danger.js';
import { isUnderWay, playLeg, type Leg, type Budget } from './legs.js';
import type { Plan } from '../plan.js';
import { cherryValue, crowding, nearestEmerald } from './evaluation.js';
import { riskyCells } from '../routes.js';
import type { Label } from '../thought.js';
import { fork, isRunEvent } from '../../../../core/sim.js';
import { diggerSim } from '../../sim/index.js';
import { isDown } from '../../sim/seats.js';
import { BOARD } from '../../sim/space.js';

/** An effect that the plan brings about. */
export interface PredictedEffect {
  readonly type: DiggerEffect['type'];
  readonly cell: number;
  /** The index of the leg in which it comes. */
  readonly leg: number;
}

export interface Forecast {
  /** How many legs the digger lives through; `Infinity` if they clear the level. */
  readonly safeLegs: number;
  readonly score: number;
  readonly predictedEffects: readonly PredictedEffect[];
}

export function forecast(
  state: DiggerState,
  legs: readonly Leg[],
  luck: number,
  budget: Budget,
): Forecast {
  const copy = fork(diggerSim, state, luck);
  const predictedEffects: PredictedEffect[] = [];
  let leg = 0;
  for (; leg < legs.length && isUnderWay(copy); leg++) {
    for (const event of playLeg(copy, legs[leg], budget)) {
      if (isRunEvent(event)) continue;
      const cell = cellAt(BOARD, Math.round(event.at.x), Math.round(event.at.y));
      predictedEffects.push({ type: event.type, cell, leg });
    }
  }
  const safeLegs = copy.phase === 'cleared' ? Infinity : isDown(copy) ? leg - 1 : leg;
  return { safeLegs, score: copy.score, predictedEffects };
}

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
  if (cherryValue(state) > 0) return { label: 'thoughtCherry', target: state.lair, leg };
  if (crowding(state) < 0) return { label: 'thoughtEvade', target: NO_CELL, leg };
  return { label: 'thoughtEmerald', target: nearestEmerald(state), leg };
}

function purposeOf(state: DiggerState, predictedEffects: readonly PredictedEffect[]): Purpose {
  for (const [type, label] of PURPOSES) {
    const predictedEffect = predictedEffects.find((each) => each.type === type);
    if (predictedEffect) return { label, target: predictedEffect.cell, leg: predictedEffect.leg };
  }
  return distantPurpose(state);
}

export function explain(
  state: DiggerState,
  legs: readonly Leg[],
  predictedEffects: readonly PredictedEffect[],
): Plan {
  const { label, target, leg } = purposeOf(state, predictedEffects);
  const isEarly = label === 'thoughtCherry' && !state.cherryOffered;
  return {
    label: isEarly ? 'thoughtLurk' : label,
    route: legs.slice(0, leg + 1).flatMap(({ cell, press }) => (press === null ? cell : [])),
    target,
    risky: riskyCells(state, computeDanger(state)),
    press: legs[0].press,
  };
}
