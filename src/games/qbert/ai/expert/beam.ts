/** A beam search for the cheapest line after each first move, a layer of positions at a time. */
import type { Disc } from '../../sim/state.js';
import { movesFrom, stanceOf, type Move } from '../moves.js';
import type { SearchSpace, Position } from './search-space.js';

export interface SearchLimits {
  /** The most moves in a line. */
  readonly horizon: number;
  /** Positions kept in a layer for each number of discs left, so that a ride cannot oust the rest. */
  readonly width: number;
  /** Kept besides on each cube, which finds the far discs and the long run-ups to a corner. */
  readonly spread: number;
}

/** Kept besides for each first move, so that there is a plan whichever of them turns out safe. */
const RESERVE = 2;

function isSame(a: Position, b: Position): boolean {
  return (
    a.once === b.once &&
    a.twice === b.twice &&
    a.hero.cube === b.hero.cube &&
    (a.hero.left === b.hero.left || (a.coily.frozenTicks > 0 && b.coily.frozenTicks > 0))
  );
}

/** Keeps in `pool`, in order, the `size` cheapest positions that differ. */
function offer(pool: Position[], size: number, position: Position): void {
  if (pool.length === size && pool[size - 1].cost <= position.cost) return;
  let index = 0;
  while (index < pool.length && !isSame(pool[index], position)) index++;
  if (index === size) index--;
  else if (index < pool.length && pool[index].cost <= position.cost) return;
  for (; index > 0 && pool[index - 1].cost > position.cost; index--) pool[index] = pool[index - 1];
  pool[index] = position;
}

export class Beam {
  /** By first move: the cheapest line that finishes, or else the cheapest of the longest. */
  readonly best = new Map<Move, Position>();
  readonly #space: SearchSpace;
  readonly #limits: SearchLimits;
  readonly #discs: readonly Disc[];
  readonly #moves: Move[][] = [];
  #layer: Position[];
  /** The cost of the cheapest line that finishes. */
  #toBeat = Infinity;

  constructor(space: SearchSpace, limits: SearchLimits) {
    this.#space = space;
    this.#limits = limits;
    this.#discs = space.start.discs;
    this.#layer = [space.start];
  }

  get isDone(): boolean {
    return this.#layer.length === 0;
  }

  /** Makes every line a move longer, and tells how many moves it tried. */
  deepen(): number {
    const { horizon, width, spread } = this.#limits;
    const byDiscs: Position[][] = [];
    const byFirst: Position[][] = [];
    const byCube: Position[][] = [];
    let tried = 0;
    for (const before of this.#layer) {
      if (before.length >= horizon || before.spent + 1 >= this.#toBeat) continue;
      const moves = (this.#moves[stanceOf(before.hero)] ??= movesFrom(before.hero, this.#discs));
      tried += moves.length;
      for (const move of moves) {
        const position = this.#space.after(before, move);
        if (position?.once === 0) {
          this.#toBeat = Math.min(this.#toBeat, position.cost);
          this.#note(position);
        } else if (position) {
          offer((byDiscs[position.discs.length] ??= []), width, position);
          offer((byFirst[(position.first!.heading ?? -1) + 1] ??= []), RESERVE, position);
          if (spread > 0 && position.discs === this.#discs)
            offer((byCube[position.hero.cube] ??= []), spread, position);
        }
      }
    }
    byFirst.forEach(([cheapest]) => this.#note(cheapest));
    this.#layer = [...new Set([byDiscs, byFirst, byCube].flat(2))];
    return tried;
  }

  #note(position: Position): void {
    const known = this.best.get(position.first!);
    if (!known || known.once !== 0 || (position.once === 0 && position.cost < known.cost))
      this.best.set(position.first!, position);
  }
}
