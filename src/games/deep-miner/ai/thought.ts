import type { Point, Thought } from '../../../core/game.js';
import type { Upgrade } from '../sim/tuning.js';

/** Every intent that a pilot can have: its label key, and its English caption. */
export const CAPTIONS = {
  thoughtOre: 'GOING FOR ORE',
  thoughtExplore: 'EXPLORING',
  thoughtDescend: 'DESCENDING',
  thoughtFull: 'HOLD FULL: HOME',
  thoughtFuel: 'LOW FUEL: HOME',
  thoughtHull: 'LOW HULL: HOME',
  thoughtSell: 'SELLING',
  thoughtShop: 'SHOPPING',
  thoughtRetire: 'RETIRING',
} as const;

export type Label = keyof typeof CAPTIONS;

/** Plain JSON. Cells are whole columns and rows. */
export interface MinerThought extends Thought {
  label: Label;
  /** The tiles that it means to pass, nearest first. */
  route: Point[];
  target: Point | null;
  /** Where else it means to call on this trip, in order. */
  later: Point[];
  /** The way back to daylight, and the points of fuel that it takes, as marked on the gauge. */
  home: Point[];
  homeFuel: number;
  /** What it is saving for. */
  nextPurchase: { upgrade: Upgrade; price: number } | null;
}
