/** The steering and the thought, which every skill shares. */
import type { BuiltInPilot } from '../../../core/public-game.js';
import type { Point } from '../../../core/game.js';
import { Input } from '../../../core/input.js';
import { Continuity } from '../../../core/time.js';
import { at, critterCell, isOpen } from '../sim/board.js';
import { critterInRange } from '../sim/pump.js';
import type { Critter, DigState, Rock } from '../sim/state.js';
import { COLUMNS, TUNING, attackTicks } from '../sim/tuning.js';
import type { Plan } from './hunt.js';
import { steer } from './moves.js';
import { CAPTIONS, type DigThought } from './thought.js';

/** The part of a pilot that `skill` swaps. It is asked for one move at a time. */
export type Planner = (state: DigState) => Plan;

function threatsOfCritter(
  { kind, action, ticks, targets }: Critter,
  { tick, pace }: DigState,
): DigThought['threats'] {
  const delay = kind === 'mottle' ? attackTicks(kind, 'attack', pace) - TUNING.surfacing : 0;
  const begins =
    action === 'telegraph'
      ? ticks + delay
      : Math.max(delay + ticks - attackTicks(kind, 'attack', pace), 0);
  return targets.map((cell) => ({ ...at(cell), tick: tick + begins }));
}

function threatsOfRock(
  { cell, state: motion, ticks }: Rock,
  { tick, tunnels }: DigState,
): DigThought['threats'] {
  const threats: DigThought['threats'] = [];
  let begins = tick + ticks + (motion === 'shaking' ? TUNING.rockFall : 0) - (TUNING.rockFall >> 1);
  for (
    let below = cell + COLUMNS;
    motion !== 'resting' && isOpen(tunnels, below);
    below += COLUMNS
  ) {
    threats.push({ ...at(below), tick: begins });
    begins += TUNING.rockFall;
  }
  return threats;
}

function thoughtOf(state: DigState, { move, label, route }: Plan): DigThought {
  const prey = move & Input.Action ? critterInRange(state) : undefined;
  const target = prey ? critterCell(prey) : route.at(-1);
  return {
    label,
    reason: CAPTIONS[label],
    route: route.map((cell) => ({ ...at(cell) })),
    target: target === undefined ? null : { ...at(target) },
    threats: [
      ...state.critters.flatMap((critter) => threatsOfCritter(critter, state)),
      ...state.rocks.flatMap((rock) => threatsOfRock(rock, state)),
    ],
  };
}

export class DigPilot implements BuiltInPilot<DigState, Point> {
  thought: DigThought | null = null;
  readonly #planner: Planner;
  #move: Input = Input.None;
  #began = 0;
  readonly #continuity = new Continuity();

  constructor(planner: Planner) {
    this.#planner = planner;
  }

  act(state: DigState): Input {
    if (state.phase !== 'playing') {
      this.thought = null;
      return Input.None;
    }
    const input = this.#continuity.follows(state.tick)
      ? steer(state, this.#move, state.tick - this.#began)
      : null;
    if (input !== null) return input;
    const plan = this.#planner(state);
    this.#move = plan.move;
    this.#began = state.tick;
    this.thought = thoughtOf(state, plan);
    return steer(state, plan.move, 0) ?? Input.None;
  }
}
