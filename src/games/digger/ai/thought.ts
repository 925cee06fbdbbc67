import type { Point, Thought } from '../../../core/game.js';

/** Every intent that a pilot can have: its label key, and its English caption. */
export const CAPTIONS = {
  thoughtReady: 'GET READY',
  thoughtEmerald: 'GOING FOR EMERALD',
  thoughtStreak: 'EIGHT IN A ROW',
  thoughtGold: 'GRABBING GOLD',
  thoughtLurk: 'WAITING FOR THE CHERRY',
  thoughtCherry: 'CHERRY! BONUS TIME',
  thoughtChase: 'CHASING MONSTERS',
  thoughtFire: 'FIRE!',
  thoughtHunt: 'LINING UP A SHOT',
  thoughtEvade: 'EVADING!',
  thoughtDodge: 'DODGING A BAG',
  thoughtTrap: 'LAYING A TRAP',
  thoughtBreakOut: 'BREAKING OUT',
} as const;

export type Label = keyof typeof CAPTIONS;

/** Plain JSON, in cells. */
export interface DiggerThought extends Thought {
  label: Label;
  /** The cells it means to pass, nearest first. */
  route: Point[];
  target: Point | null;
  /** The cells it keeps away from. */
  risky: Point[];
}
