import type { SimEvent } from '../../../core/sim.js';
import { across, type Cell } from './pyramid.js';

/** What the rules report for the view and the sound. A "kind" is an index into `ENEMY_KINDS`. */
export type QbertEffect =
  | 'ready' // A life or a round opens.
  | 'hop' // The hero takes off.
  | 'teeter' // The hero looks over the edge, instead of hopping off it.
  | 'land' // Value: 0 no change, 1 a middle step, 2 the goal reached, 3 the goal undone.
  | 'points' // Value: the points of a cube, a catch, a lure or an unused disc.
  | 'board' // The hero lands on a disc.
  | 'spawn' // An enemy begins to arrive. Value: its kind.
  | 'bounce' // An enemy lands. Value: its kind.
  | 'leave' // An enemy's hop has ended past the edge, and it is gone. Value: its kind.
  | 'vanish' // An enemy is cleared away after a lure, a death or a round. Value: its kind.
  | 'hatch'
  | 'uncolour' // Slick has undone a cube.
  | 'freeze' // The light ball is caught.
  | 'thaw'
  | 'catch' // Slick is caught.
  | 'lure' // Coily has followed over the edge, and is gone.
  | 'extra-life'
  | 'caught' // An enemy has got the hero.
  | 'fall'; // The hero's hop has ended past the edge.

/** An effect's `x` is in cube widths right of the top cube, and its `y` is the row. */
export function show(events: SimEvent[], type: QbertEffect, at: Cell, value = 0): void {
  events.push({ type, x: across(at), y: at.row, value });
}
