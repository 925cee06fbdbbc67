/** Plays a plan through from the present, to learn whether it still holds and what it is for. */
import { cellAt } from '../../../../core/grid.js';
import { fork, isRunEvent } from '../../../../core/sim.js';
import type { DiggerEffect } from '../../sim/effects.js';
import { diggerSim } from '../../sim/index.js';
import { BOARD } from '../../sim/space.js';
import type { DiggerState } from '../../sim/state.js';
import { playLeg, type Budget, type Leg } from './legs.js';

/** An effect that the plan brings about. */
export interface Omen {
  readonly type: DiggerEffect['type'];
  readonly cell: number;
  /** The index of the leg in which it comes. */
  readonly leg: number;
}

export interface Forecast {
  /** How many legs the digger lives through; `Infinity` if they clear the level. */
  readonly safeLegs: number;
  readonly score: number;
  readonly omens: readonly Omen[];
}

export function forecast(
  state: DiggerState,
  legs: readonly Leg[],
  luck: number,
  budget: Budget,
): Forecast {
  const world = fork(diggerSim, state, luck);
  const omens: Omen[] = [];
  let leg = 0;
  for (; leg < legs.length && world.phase === 'playing'; leg++) {
    for (const event of playLeg(world, legs[leg], budget)) {
      if (isRunEvent(event)) continue;
      const cell = cellAt(BOARD, Math.round(event.at.x), Math.round(event.at.y));
      omens.push({ type: event.type, cell, leg });
    }
  }
  const safeLegs = world.phase === 'cleared' ? Infinity : world.phase === 'dying' ? leg - 1 : leg;
  return { safeLegs, score: world.score, omens };
}
