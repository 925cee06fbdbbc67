/** What a line is worth against the board as it really is, and how it is shown. */
import { DEAD } from '../../sim/colours.js';
import { discToward } from '../../sim/hero.js';
import { CORNERS } from '../../sim/pyramid.js';
import type { QbertState } from '../../sim/state.js';
import { cubesAfter } from '../lines.js';
import type { Move } from '../moves.js';
import type { MoveOption } from '../plan.js';
import type { Label } from '../thought.js';
import { planTour } from '../tour.js';
import { landingsOn } from './board-cost.js';
import type { SearchSpace, Position } from './search-space.js';

/** In hops: for each move that a line falls short of the horizon, and for one with no line at all. */
const UNSEARCHED = 2;
const HOPELESS = 500;
/** A corner or a ride that is this few moves ahead names the plan. */
const IMMINENT = 8;

export interface Rated {
  readonly way: readonly Position[];
  readonly cost: number;
}

/** Plays a line for as long as it still holds. */
export function rate(space: SearchSpace, line: readonly Move[], horizon: number): Rated {
  const way: Position[] = [];
  let position: Position | null = space.start;
  for (const move of line) {
    if (position.once === 0 || !(position = space.after(position, move))) break;
    way.push(position);
  }
  const last = way.at(-1);
  if (!last) return { way, cost: HOPELESS };
  // Lines are compared at one length, unless finishing makes a longer one cheaper.
  const { cost, length } = way[horizon - 1] ?? last;
  const guess = cost + UNSEARCHED * (horizon - length);
  return { way, cost: last.once === 0 ? Math.min(last.cost, guess) : guess };
}

/** Where a line stops short of the finish, the plain tour completes it. */
export function optionOf(state: QbertState, first: Move, { way, cost }: Rated): MoveOption {
  const { rule } = state.course;
  const line = [first, ...lineOf(way).slice(1)];
  const hops = line.slice(1).filter(({ heading }) => heading !== null);
  const cubes = line.reduce((before, move) => cubesAfter(rule, before, move), state.cubes);
  const tour = [
    ...hops.map(({ end }) => end.cube),
    ...planTour(rule, cubes, line[line.length - 1].end.cube),
  ];
  const ride = line.find(({ isRide }) => isRide);
  const disc = ride && discToward(state.discs, ride.frames[0].cube, ride.heading!);
  return { tour, cost, ride: disc && { disc, landing: hops.indexOf(ride) } };
}

export function labelFor(start: Position, { way }: Rated): Label {
  for (const position of way.slice(0, IMMINENT)) {
    const { move, before, hero, parity } = position;
    if (move!.isRide && before!.parity === DEAD && parity !== DEAD) return 'thoughtParity';
    if (position.coily.frozenTicks > before!.coily.frozenTicks) return 'thoughtLure';
    if (CORNERS.includes(hero.cube) && landingsOn(before!, hero.cube) > 0) return 'thoughtCorner';
  }
  return start.parity === DEAD ? 'thoughtParity' : 'thoughtTour';
}

export function lineOf(way: readonly Position[]): Move[] {
  return way.map(({ move }) => move!);
}
