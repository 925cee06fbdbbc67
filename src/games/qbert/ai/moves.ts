/** The hero's choices between two hops, each played out once by the sim's own rules. */
import { carryOn, copyOfHero, discToward, heroOn, isStanding, takeOff } from '../sim/hero.js';
import { CELLS, DIAGONALS, NO_CUBE, neighbour, type Heading } from '../sim/pyramid.js';
import type { Disc, Hero, QbertState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { Input } from '../../../core/input.js';
import { advance, fork } from '../../../core/sim.js';
import { qbertSim } from '../sim/index.js';

export interface Move {
  /** `null` for waiting as long as a hop takes. */
  readonly heading: Heading | null;
  readonly isRide: boolean;
  /** The hero after each of its ticks. */
  readonly frames: readonly Hero[];
  /** The last of them. */
  readonly end: Hero;
  /** One bit for each cube that the hero counts on along the way. */
  readonly cubes: number;
}

const played = new Map<number, Move>();

/** A number for where a standing hero is, and where it came from. */
export function stanceOf({ cube, left }: Hero): number {
  return cube * (CELLS.length + 1) + left + 1;
}

function moveFor(start: Hero, heading: Heading | null, isRide: boolean): Move {
  const key = heading === null ? ~stanceOf(start) : start.cube * DIAGONALS.length + heading;
  let move = played.get(key);
  if (move) return move;
  const hero = heroOn(start.cube);
  hero.left = start.left;
  if (heading !== null) takeOff(hero, heading, isRide);
  const frames = [copyOfHero(hero)];
  while (frames.length < TUNING.heroHop || !isStanding(hero)) {
    carryOn(hero);
    frames.push(copyOfHero(hero));
  }
  move = { heading, isRide, frames, end: hero, cubes: (1 << start.cube) | (1 << hero.cube) };
  played.set(key, move);
  return move;
}

/** Every hop that stays on the board or reaches one of `discs`, and then waiting. */
export function movesFrom(hero: Hero, discs: readonly Disc[]): Move[] {
  const moves: Move[] = [];
  for (const heading of DIAGONALS) {
    const isRide = neighbour(hero.cube, heading) === NO_CUBE;
    if (!isRide || discToward(discs, hero.cube, heading))
      moves.push(moveFor(hero, heading, isRide));
  }
  moves.push(moveFor(hero, null, false));
  return moves;
}

/** A fork of the game after `ticks` with no press; `null` if it is not in play by then. */
export function forkAhead(state: QbertState, ticks: number): QbertState | null {
  const then = fork(qbertSim, state, state.tick);
  for (let tick = 0; tick < ticks; tick++) advance(qbertSim, then, Input.None, []);
  return then.phase === 'playing' ? then : null;
}
