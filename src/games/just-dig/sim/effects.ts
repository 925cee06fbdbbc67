import type { Point } from '../../../core/game.js';
import type { SimEvent } from '../../../core/sim.js';

/** What the rules report for the view and the sound. A "kind" is an index into `KINDS`. */
export type DigEffect =
  | 'ready' // A wave opens.
  | 'step' // The digger sets off along a tunnel.
  | 'dig' // A cell of dirt is gone. Value: the biome.
  | 'hurt'
  | 'respawn'
  | 'attach'
  | 'miss'
  | 'puff' // Value: the stage reached, 1 or 2.
  | 'squeal' // With the second puff.
  | 'pop' // Value: the kind + 3 * the biome.
  | 'leak'
  | 'squash' // Value: the kind.
  | 'points' // Value: points, where they were earned.
  | 'announce' // An arrival begins, or begins again. Value: the kind.
  | 'arrive' // Value: the kind.
  | 'windup' // A telegraph begins. Value: the kind.
  | 'strike' // An attack begins. Value: the kind.
  | 'surface' // A Mottle comes up in its circle.
  | 'scrape' // A rock begins to shake.
  | 'drop'
  | 'thump' // A rock lands and crumbles.
  | 'gem' // Value: its place in the chain, from 0.
  | 'rescue'; // Once for each cell of a rescue tunnel.

/** Positions are in cells. */
export function show(events: SimEvent[], type: DigEffect, { x, y }: Point, value = 0): void {
  events.push({ type, x, y, value });
}
