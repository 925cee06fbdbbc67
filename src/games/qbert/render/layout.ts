/** Where things are on the canvas, in art pixels. */
import type { Point } from '../../../core/game.js';
import type { Scene } from '../../../graphics/renderer.js';
import { cellOfDisc } from '../sim/hero.js';
import { across, CELLS, type Cell } from '../sim/pyramid.js';
import type { Disc, QbertState } from '../sim/state.js';

export type QbertScene = Scene<QbertState, Cell>;

export const SIZE = { width: 336, height: 300 } as const;

/** Nothing behind the woods shows below this. */
export const SKY_HEIGHT = 194;

/** A rock: its width, the depth of its top face, and the drop from one row to the next. */
export const ROCK = { width: 44, top: 24, drop: 34 } as const;
const SUMMIT = 56;

/** The middle of a top face, from a place in cube widths and rows. */
export function project({ x, y }: Point): Point {
  return { x: SIZE.width / 2 + x * ROCK.width, y: SUMMIT + y * ROCK.drop };
}

export function placeOf(cell: Cell): Point {
  return project({ x: across(cell), y: cell.row });
}

export function placeOfDisc(disc: Disc): Point {
  return placeOf(cellOfDisc(disc));
}

/** The middle of each cube's top. */
export const PLACES: readonly Point[] = CELLS.map(placeOf);
