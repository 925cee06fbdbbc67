/** The picture's measures, in art pixels. The ground's surface is at y = 0. */
import type { Point } from '../../../core/game.js';
import { TILE as UNITS } from '../sim/tuning.js';

export const TILE = 24;
/** A little less than the rig's sight, so that the lagging camera shows hardly more than that. */
export const SIZE = { width: 16 * TILE, height: 12 * TILE } as const;

/** Where a position of the rules lies. */
export function placeOf({ x, y }: Point): Point {
  return { x: (x * TILE) / UNITS, y: (y * TILE) / UNITS };
}

/** The middle of a column and row. */
export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}
