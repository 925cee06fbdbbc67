/** Half-dug holes. The rules know only whole cells, so the renderer remembers where the drill has been. */
import { dx, dy } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { diggerCell, isOpen, next, pastCentre } from '../sim/board.js';
import type { DigState } from '../sim/state.js';
import { CELL } from '../sim/tuning.js';
import { TILE, centreOf } from './layout.js';

/** In pixels: how far the drill leads the digger's centre. */
const LEAD = 3;
/** A dent goes no deeper, or two from opposite sides would look like a way through. */
const DEEPEST = 13;

interface Dent extends Point {
  /** The cell of dirt that it bites into. */
  readonly cell: number;
  /** Pixels from the centre of the open cell to its own. */
  readonly depth: number;
}

export class Dents {
  /** By the open cell and the way out of it. */
  readonly #dents = new Map<string, Dent>();

  all(): Point[] {
    return [...this.#dents.values()];
  }

  clear(): void {
    this.#dents.clear();
  }

  /** Catches up with the digger, and returns the places that have changed. */
  follow({ digger, tunnels }: Readonly<DigState>): Point[] {
    const { facing } = digger;
    const from = diggerCell(digger);
    const key = `${from} ${facing}`;
    const past = pastCentre(digger);
    const changed: Point[] = [];
    for (const [name, dent] of this.#dents) {
      if (!isOpen(tunnels, dent.cell)) continue;
      this.#dents.delete(name);
      changed.push(dent);
    }
    const cell = next(from, facing);
    const depth = Math.min(Math.round((past * TILE) / CELL) + LEAD, DEEPEST);
    if (past > 0 && !isOpen(tunnels, cell) && depth > (this.#dents.get(key)?.depth ?? 0)) {
      const { x, y } = centreOf(from);
      const dent = { cell, depth, x: x + depth * dx(facing), y: y + depth * dy(facing) };
      this.#dents.set(key, dent);
      changed.push(dent);
    }
    return changed;
  }
}
