/**
 * The painted ground. One canvas, a little larger than the picture, wraps round like a torus: a
 * tile is painted when it comes into view, and again only when it or a neighbour is dug.
 */
import type { Point } from '../../../core/game.js';
import { createLayer } from '../../../graphics/layer.js';
import { tileAt } from '../sim/ground.js';
import type { Ground } from '../sim/state.js';
import { eachTileInView, SIZE, TILE } from './layout.js';
import { paintTile } from './rock.js';

/** Tiles along each side of the canvas. */
const SLOTS = 24;
const SPAN = SLOTS * TILE;
/** Tiles just out of view that a frame may paint, so that no frame has to paint a whole row. */
const PAINTED_AHEAD = 2;

interface Slot {
  column: number;
  row: number;
  around: number[];
  /** The ground that it was last checked against. */
  ground: Ground;
}

export class Terrain {
  readonly #layer = createLayer(SPAN, SPAN);
  readonly #slots: (Slot | undefined)[] = [];

  draw(context: CanvasRenderingContext2D, ground: Ground, corner: Point): void {
    eachTileInView(corner, (column, row) => this.#refresh(ground, column, row));
    let spare = PAINTED_AHEAD;
    eachTileInView(
      corner,
      (column, row) => {
        if (spare > 0 && this.#refresh(ground, column, row)) spare--;
      },
      TILE,
    );
    const firstOf = (edge: number): number => Math.floor(edge / SPAN) * SPAN;
    for (let y = Math.max(firstOf(corner.y), 0); y < corner.y + SIZE.height; y += SPAN) {
      for (let x = firstOf(corner.x); x < corner.x + SIZE.width; x += SPAN)
        context.drawImage(this.#layer.canvas, x, y);
    }
  }

  /** Returns whether the tile had to be painted. */
  #refresh(ground: Ground, column: number, row: number): boolean {
    const across = (column + SLOTS) % SLOTS;
    const down = row % SLOTS;
    const slot = this.#slots[down * SLOTS + across];
    if (slot?.column === column && slot.row === row) {
      const isCurrent =
        slot.ground === ground ||
        slot.around.every((tile, index) => tile === neighbourOf(ground, column, row, index));
      slot.ground = ground;
      if (isCurrent) return false;
    }
    const around = Array.from({ length: 9 }, (_, index) => neighbourOf(ground, column, row, index));
    this.#slots[down * SLOTS + across] = { column, row, around, ground };
    paintTile(this.#layer, across * TILE, down * TILE, column, row, around);
    return true;
  }
}

function neighbourOf(ground: Ground, column: number, row: number, index: number): number {
  return tileAt(ground, column + (index % 3) - 1, row + Math.floor(index / 3) - 1);
}
