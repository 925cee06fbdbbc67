import type { Point } from '../../../core/game.js';
import type { SimEvent } from '../../../core/sim.js';
import { CELL } from './tuning.js';

/** What the rules report for the view and the sound. `value` is 0 unless a line says otherwise. */
export type DiggerEffect =
  | 'ready' // A life or a level opens.
  | 'dig' // The digger has cut another quarter cell of fresh dirt.
  | 'emerald' // Value: its place in the streak, 0 to 7.
  | 'streak' // Value: points.
  | 'wobble'
  | 'fall'
  | 'land' // A bag lands whole.
  | 'break' // A bag lands and becomes gold.
  | 'gold' // Value: points.
  | 'push'
  | 'fire'
  | 'fizzle' // The fireball ends on a wall or a bag.
  | 'recharged'
  | 'spawn'
  | 'morph' // A nobbin becomes a hobbin.
  | 'chew' // A monster destroys an emerald, a bag or gold.
  | 'shot' // Value: points.
  | 'crush' // Value: points.
  | 'eat' // Value: points.
  | 'cherry-appear'
  | 'cherry' // Value: points.
  | 'bonus-end'
  | 'extra-life'
  | 'killed'; // The digger, at the moment of death.

/** Reports an effect at a position given in units. The effect itself is in cells. */
export function show(events: SimEvent[], type: DiggerEffect, at: Point, value = 0): void {
  events.push({ type, x: at.x / CELL, y: at.y / CELL, value });
}
