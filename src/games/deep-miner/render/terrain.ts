/**
 * The painted ground. A fixed set of chunks, a little larger than the picture, wraps round like a
 * torus: a tile is painted as it nears the view, and again only when it or a neighbour is dug.
 */
import { createLayer } from '../../../graphics/layer.js';
import type { Skin } from '../../../graphics/skin.js';
import { tileAt } from '../sim/ground.js';
import type { Ground } from '../sim/state.js';
import { eachTileInView, TILE, type Viewport } from './layout.js';
import { paintTile } from './rock.js';

/** Tiles along each side of the whole set, and of a chunk. A browser copies a chunk to change it. */
const SLOTS = 28;
const CHUNK = 4;
/** Tiles just out of view that a frame may paint, so that no frame has to paint a whole row. */
const PAINTED_AHEAD = 2;

interface Slot {
  column: number;
  row: number;
  around: Uint8Array;
  /** The ground that it was last checked against. */
  ground: Ground;
}

export class Terrain {
  readonly #skin: Skin;
  readonly #chunks: CanvasRenderingContext2D[] = [];
  readonly #slots: (Slot | undefined)[] = [];
  /** The ground, and the tiles in sight, when nothing was last left to paint. */
  #settled: { ground: Ground; tiles: string } | undefined;

  constructor(skin: Skin) {
    this.#skin = skin;
  }

  *prepare(ground: Ground, sight: Viewport): Generator<unknown> {
    const tiles: [column: number, row: number][] = [];
    eachTileInView(sight, (...tile) => tiles.push(tile));
    for (const tile of tiles) yield this.#refresh(ground, ...tile);
  }

  draw(context: CanvasRenderingContext2D, ground: Ground, sight: Viewport): void {
    this.#paintAround(ground, sight);
    const span = CHUNK * TILE;
    const firstOf = (edge: number): number => Math.floor(edge / span) * span;
    for (let y = Math.max(firstOf(sight.y), 0); y < sight.y + sight.height; y += span) {
      for (let x = firstOf(sight.x); x < sight.x + sight.width; x += span)
        context.drawImage(this.#chunkAt(x / TILE, y / TILE).canvas, x, y);
    }
  }

  #paintAround(ground: Ground, sight: Viewport): void {
    const tiles = `${Math.floor(sight.x / TILE)} ${Math.floor(sight.y / TILE)} ${sight.height}`;
    if (this.#settled?.ground === ground && this.#settled.tiles === tiles) return;
    eachTileInView(sight, (column, row) => this.#refresh(ground, column, row));
    let spare = PAINTED_AHEAD;
    eachTileInView(
      sight,
      (column, row) => {
        if (spare > 0 && this.#refresh(ground, column, row)) spare--;
      },
      TILE,
    );
    this.#settled = spare > 0 ? { ground, tiles } : undefined;
  }

  #chunkAt(column: number, row: number): CanvasRenderingContext2D {
    const indexOf = (tile: number): number => Math.floor(((tile + SLOTS) % SLOTS) / CHUNK);
    return (this.#chunks[indexOf(row) * (SLOTS / CHUNK) + indexOf(column)] ??= createLayer(
      CHUNK * TILE,
      CHUNK * TILE,
    ));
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
    const around = new Uint8Array(9).map((_, index) => neighbourOf(ground, column, row, index));
    this.#slots[down * SLOTS + across] = { column, row, around, ground };
    paintTile(
      this.#chunkAt(column, row),
      this.#skin,
      (across % CHUNK) * TILE,
      (down % CHUNK) * TILE,
      column,
      row,
      around,
    );
    return true;
  }
}

function neighbourOf(ground: Ground, column: number, row: number, index: number): number {
  return tileAt(ground, column + (index % 3) - 1, row + Math.floor(index / 3) - 1);
}
