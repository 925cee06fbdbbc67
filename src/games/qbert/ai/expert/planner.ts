/** Searches ahead of each landing, and then holds its lines, old and new, against what really came. */
import { Input } from '../../../../core/input.js';
import { advance, imagine } from '../../../../core/sim.js';
import { DEAD } from '../../sim/colours.js';
import { qbertSim } from '../../sim/index.js';
import type { QbertState } from '../../sim/state.js';
import type { Course } from '../../sim/tuning.js';
import type { Forecast } from '../forecast.js';
import { cubesAfter } from '../lines.js';
import type { Move } from '../moves.js';
import type { Plan, Planner, Prospect } from '../plan.js';
import { CORNERS } from '../raid.js';
import { CAPTIONS, type Caption } from '../thought.js';
import { planTour } from '../tour.js';
import { Beam, type Scope } from './beam.js';
import { landingsOn } from './burden.js';
import { Outlook, wayTo, type Position } from './outlook.js';

/** A search, and how many ticks before the next move it begins. The later, the more coins are known. */
interface Effort extends Scope {
  readonly lead: number;
}

/** Before each hop; during a ride; and for a whole round, before it opens or when play drags. */
const EFFORTS = {
  hop: { horizon: 18, width: 12, lead: 12 },
  ride: { horizon: 30, width: 40, lead: 38 },
  round: { horizon: 80, width: 40, lead: 38 },
} satisfies Record<string, Effort>;
const STEPS_A_TICK = 1500;
/** Moves without a line that finishes, after which it plans the whole round again. */
const PATIENCE = 40;

/** In hops: for each move that a line falls short of the horizon, and for one with no line at all. */
const UNSEARCHED = 1.5;
const HOPELESS = 500;
/** A new line must be this much cheaper to replace the one that is being followed. */
const LOYALTY = 0.5;
/** A corner or a ride that is this few moves ahead names the plan. */
const IMMINENT = 8;

interface Rated {
  readonly way: readonly Position[];
  readonly cost: number;
}

/** Plays a line for as long as it still holds. */
function rate(outlook: Outlook, line: readonly Move[]): Rated {
  const way: Position[] = [];
  let position: Position | null = outlook.start;
  for (const move of line) {
    if (position.once === 0 || !(position = outlook.after(position, move))) break;
    way.push(position);
  }
  const last = way.at(-1);
  if (!last) return { way, cost: HOPELESS };
  // Lines are compared at one length, unless finishing makes a longer one cheaper.
  const { horizon } = EFFORTS.hop;
  const { cost, length } = way[horizon - 1] ?? last;
  const guess = cost + UNSEARCHED * (horizon - length);
  return { way, cost: last.once === 0 ? Math.min(last.cost, guess) : guess };
}

/** Where a line stops short of the finish, the plain tour completes it. */
function prospectOf({ course, cubes, hero }: QbertState, { way, cost }: Rated): Prospect {
  const landings = way.filter(({ move }, index) => index === 0 || move!.heading !== null);
  const left = way.reduce((before, { move }) => cubesAfter(course.rule, before, move!), cubes);
  const tour = [
    ...landings.slice(1).map((position) => position.hero.cube),
    ...planTour(course.rule, left, (way.at(-1)?.hero ?? hero).cube),
  ];
  const hop = landings.findIndex(({ move }) => move!.isRide);
  const ride = landings[hop];
  const disc = ride?.before!.discs.find((each) => !ride.discs.includes(each));
  return { tour, cost, ride: disc && { disc, landing: hop - 1 } };
}

function reasonFor(start: Position, { way }: Rated): Caption {
  for (const position of way.slice(0, IMMINENT)) {
    const { move, before, hero, parity } = position;
    if (move!.isRide && before!.parity === DEAD && parity !== DEAD) return CAPTIONS.thoughtParity;
    if (move!.isRide && position.coily.frozenTicks > before!.coily.frozenTicks)
      return CAPTIONS.thoughtLure;
    if (CORNERS.includes(hero.cube) && landingsOn(before!, hero.cube) > 0)
      return CAPTIONS.thoughtCorner;
  }
  return start.parity === DEAD ? CAPTIONS.thoughtParity : CAPTIONS.thoughtTour;
}

function lineOf(way: readonly Position[]): Move[] {
  return way.map(({ move }) => move!);
}

export class ExpertPlanner implements Planner {
  readonly #forecastOf: (course: Course) => Forecast;
  #beam: Beam | null = null;
  /** The tick of the next plan. */
  #due = 0;
  /** The rest of the line being followed, and the latest plan's best line for each move. */
  #kept: readonly Move[] = [];
  #rated = new Map<Move, Rated>();
  #patience = 0;

  constructor(forecastOf: (course: Course) => Forecast) {
    this.#forecastOf = forecastOf;
  }

  ponder(state: QbertState): void {
    const forecast = this.#forecastOf(state.course);
    this.#beam ??= this.#begin(state, forecast);
    if (state.phase === 'dying' || state.phase === 'cleared') this.#beam = null;
    while (this.#beam?.isDone === false && forecast.steps < STEPS_A_TICK) {
      const tried = this.#beam.deepen();
      forecast.steps += tried;
    }
  }

  plan(state: QbertState, moves: readonly Move[], forecast: Forecast): Plan {
    const outlook = new Outlook(state, forecast);
    const rated = moves.map((move) => {
      const found = this.#beam?.best.get(move);
      const fresh = rate(outlook, found ? lineOf(wayTo(found)) : [move]);
      if (this.#kept[0] !== move) return fresh;
      const { way, cost } = rate(outlook, this.#kept);
      return cost - LOYALTY < fresh.cost ? { way, cost: cost - LOYALTY } : fresh;
    });
    this.#rated = new Map(moves.map((move, index) => [move, rated[index]]));
    const cheapest = rated.reduce((best, each) => (each.cost < best.cost ? each : best));
    return {
      prospects: rated.map((each) => prospectOf(state, each)),
      reason: reasonFor(outlook.start, cheapest),
      disc: null,
    };
  }

  commit(state: QbertState, move: Move): void {
    const { way } = this.#rated.get(move)!;
    this.#kept = lineOf(way).slice(1);
    this.#patience = way.at(-1)?.once === 0 ? PATIENCE : this.#patience - 1;
    this.#beam = null;
    this.#due = state.tick + move.frames.length;
  }

  /** Once it is time, a search from where an imagined copy of the game will be at the next plan. */
  #begin(state: QbertState, forecast: Forecast): Beam | null {
    const isOpening = state.phase === 'ready';
    const ticks = isOpening ? state.phaseTicks : this.#due - state.tick;
    const effort =
      isOpening || this.#patience <= 0
        ? EFFORTS.round
        : state.hero.onDisc
          ? EFFORTS.ride
          : EFFORTS.hop;
    if (ticks <= 0 || ticks > effort.lead || (!isOpening && state.phase !== 'playing')) return null;
    const then = imagine(qbertSim, state, state.tick);
    for (let tick = 0; tick < ticks; tick++) advance(qbertSim, then, Input.None, []);
    if (then.phase !== 'playing') return null;
    if (effort === EFFORTS.round) this.#patience = PATIENCE;
    return new Beam(new Outlook(then, forecast), effort);
  }
}
