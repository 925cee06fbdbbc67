import type { Thought } from '../../../core/game.js';
import type { Cell, Heading } from '../sim/pyramid.js';
import type { Disc, EnemyKind } from '../sim/state.js';

/** Every reason that a pilot can have: its label key, and its English caption. */
export const CAPTIONS = {
  thoughtTour: 'TOUR',
  thoughtSafeShort: 'SAFE+SHORT',
  thoughtStomp: 'DOUBLE STOMP',
  thoughtCorner: 'CORNER RUN',
  thoughtWait: 'WAIT',
  thoughtLure: 'LURE',
  thoughtEscape: 'ESCAPE',
  thoughtParity: 'PARITY',
  thoughtUnstuck: 'UNSTUCK',
} as const;

export type Label = keyof typeof CAPTIONS;

export interface MoveThought {
  heading: Heading;
  /** Where the hop ends; off the pyramid for a disc or a fall. */
  cell: Cell;
  /** The odds, 0 to 1, of being alive `depth` hops on, playing for safety after this one. */
  survival: number;
  /** Hops of tour left after this one; `null` for a hop that is never taken, such as a fall. */
  hopsLeft: number | null;
  chosen: boolean;
}

/** Where an enemy may be after the next hop or the one after. */
export interface Reach extends Cell {
  kind: EnemyKind;
  hop: 1 | 2;
  chance: number;
}

/** Plain JSON. A new one is made for each hop or wait, as it begins. */
export interface QbertThought extends Thought<Cell> {
  label: Label;
  /** The cube that it was made on. */
  from: Cell;
  /**
   * The whole tour from the next cube on. `stomp` is false where it only passes, and `byDisc`
   * marks the landing that ends its first ride.
   */
  route: (Cell & { stomp: boolean; byDisc: boolean })[];
  target: Cell | null;
  /** All four diagonals. While it waits, none is chosen. */
  moves: MoveThought[];
  depth: number;
  /** False when the odds are the cheaper estimate. */
  exact: boolean;
  reach: Reach[];
  /** The disc that it is making for. */
  disc: Disc | null;
}
