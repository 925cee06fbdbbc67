/** DinoQbert's state. Timers count ticks down to 0, except `hop` and `ride`, which count up. */
import type { Input } from '../../../core/input.js';
import type { RunState } from '../../../core/sim.js';
import { neighbour, type Heading } from './pyramid.js';
import type { Colour, Course } from './tuning.js';

export const ENEMY_KINDS = [
  'egg',
  'coily',
  'dark-ball',
  'light-ball',
  'ugg',
  'wrongway',
  'slick',
] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type QbertPhase = 'ready' | 'playing' | 'dying' | 'cleared';

export interface Hopper {
  /** The cube it stands on, or is hopping from. */
  cube: number;
  /** The way of this hop, or of the last one. */
  heading: Heading;
  /** Ticks into its hop, of `TUNING.heroHop` or `TUNING.enemyHop`; 0 while it stands. */
  hop: number;
}

export interface Hero extends Hopper {
  /** From the hop toward a disc until the landing on top. `cube` and `heading` locate the disc. */
  onDisc: boolean;
  /** Ticks into the ride, of `TUNING.ride`; 0 before it. */
  ride: number;
  /** Coily's aim: the cube last left, or its own after a ride. `NO_CUBE` at the start of a life. */
  left: number;
}

export interface Enemy extends Hopper {
  readonly id: number;
  kind: EnemyKind;
  /** Until it has dropped or climbed onto `cube`, from `TUNING.arrival`. Harmless until then. */
  arrival: number;
  /** Until its next hop. An egg on the bottom row hatches instead, from `TUNING.hatching`. */
  rest: number;
}

export interface Disc {
  readonly side: 'left' | 'right';
  /** The row that it is hopped from. */
  readonly row: number;
}

export interface QbertState extends RunState {
  /** Play stands still in all but `playing`. */
  phase: QbertPhase;
  /** Until this pause ends, from `TUNING.pause[phase]`. */
  phaseTicks: number;
  /** `null` unless `dying`. Hero and enemies stay as they were; after a fall, at the hop's end. */
  deathCause: EnemyKind | 'fall' | null;

  course: Course;
  cubes: Colour[];
  /** One bit for each cube that has paid for its middle step, and for its goal, in this round. */
  paidMiddle: number;
  paidGoal: number;
  /** Those not yet hopped at. The list is replaced, never changed, so copies share it. */
  discs: readonly Disc[];

  hero: Hero;
  /** The buttons of the last tick, and a press kept for the landing. */
  held: Input;
  queued: Heading | null;

  enemies: Enemy[];
  /** While above 0, enemies stand still, even in mid-air, and do no harm. */
  frozenTicks: number;
  /** Until the next egg, while there is no Coily; and until the next of the other enemies. */
  coilyTicks: number;
  spawnTicks: number;
  /** The most that is left of the first round's practice; `isPractising` says if it is still on. */
  practiceTicks: number;
  catches: number;
  slickVisits: number;

  nextLifeAt: number;
  nextId: number;
}

/** The cube that it is hopping to, which is `NO_CUBE` past the edge; its own while it stands. */
export function destinationOf({ cube, heading, hop }: Hopper): number {
  return hop > 0 ? neighbour(cube, heading) : cube;
}
