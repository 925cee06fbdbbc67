import type { Point, Thought } from '../../../core/game.js';

/** Every intent that a pilot can have: its label key, and its English caption. */
export const CAPTIONS = {
  thoughtApproach: 'CLOSING IN',
  thoughtPump: 'PUMPING!',
  thoughtDodge: 'DODGING!',
  thoughtWait: 'WAITING',
  thoughtGem: 'GOING FOR A GEM',
  thoughtRock: 'DROPPING A ROCK',
} as const;

export type Label = keyof typeof CAPTIONS;

/** Plain JSON, in cells. */
export interface DigThought extends Thought {
  label: Label;
  /** The cells it means to pass, nearest first. */
  route: Point[];
  target: Point | null;
  /** The cells about to be hurt, each with the run's tick at which that begins. */
  threats: (Point & { tick: number })[];
}
