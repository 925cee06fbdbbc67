/**
 * When, at the soonest, each cell becomes deadly. Hobbins are timed at a nobbin's speed, which they
 * may have again at any cell.
 */
import { DOWN, opposite } from '../../../core/direction.js';
import { NO_CELL, neighbor } from '../../../core/grid.js';
import { findPaths, type PathStart } from '../../../core/path.js';
import { isSolid } from '../sim/bags.js';
import { isHollow } from '../sim/dirt.js';
import { BOARD, CELLS, cellBehind, distanceToCell, nearestCell } from '../sim/space.js';
import type { Bag, DiggerState, Monster } from '../sim/state.js';
import { CELL, TUNING } from '../sim/tuning.js';

export interface Danger {
  /** Ticks until a monster could be in the middle of each cell. */
  readonly monsterTicks: Float64Array;
  /** The same for hobbins alone, which can come through the dirt where no shot stops them. */
  readonly hobbinTicks: Float64Array;
  /** Ticks until an unstable bag comes down on each cell. */
  readonly bagTicks: number[];
  /** The bag that stands in each cell. */
  readonly bags: (Bag | undefined)[];
}

/** A monster may turn at the cell ahead and come back, so both ends of its edge count. */
function startsOf(state: DiggerState, monster: Monster): PathStart[] {
  const speed = state.difficulty.nobbinSpeed;
  return [monster.facing, opposite(monster.facing)].map((direction) => {
    const cell = cellBehind(monster, direction);
    return { cell, cost: monster.arrivalTicks + distanceToCell(monster, cell) / speed };
  });
}

function timeWalkers(state: DiggerState, bags: Danger['bags']): Float64Array {
  const starts = state.monsters.flatMap((monster) => startsOf(state, monster));
  const ticksPerCell = CELL / state.difficulty.nobbinSpeed;
  return findPaths(BOARD, starts, (from, to, direction) =>
    state.tunnels[from] & direction && !bags[to] ? ticksPerCell : Infinity,
  ).cost;
}

function timeHobbins(state: DiggerState): Float64Array {
  const starts = state.monsters
    .filter((monster) => monster.kind === 'hobbin' || monster.morphTicks > 0)
    .flatMap((monster) => startsOf(state, monster));
  return findPaths(BOARD, starts, () => CELL / state.difficulty.nobbinSpeed).cost;
}

function timeBags(state: DiggerState): number[] {
  const bagTicks = new Array<number>(CELLS).fill(Infinity);
  for (const bag of state.bags) {
    if (bag.state !== 'wobbling' && bag.state !== 'falling') continue;
    let cell = nearestCell(bag);
    if (bag.state === 'falling') bagTicks[cell] = 0;
    // The first solid cell counts too: whoever digs it lengthens the drop.
    do {
      cell = neighbor(BOARD, cell, DOWN);
      if (cell === NO_CELL) break;
      const drop = Math.max(0, distanceToCell(bag, cell) - TUNING.touch);
      bagTicks[cell] = Math.min(bagTicks[cell], bag.ticks + drop / TUNING.fallSpeed);
    } while (isHollow(state, cell));
  }
  return bagTicks;
}

export function computeDanger(state: DiggerState): Danger {
  const bags = new Array<Bag | undefined>(CELLS).fill(undefined);
  for (const bag of state.bags) if (isSolid(bag)) bags[nearestCell(bag)] = bag;
  const hobbinTicks = timeHobbins(state);
  const monsterTicks = timeWalkers(state, bags).map((ticks, cell) =>
    Math.min(ticks, hobbinTicks[cell]),
  );
  return { monsterTicks, hobbinTicks, bagTicks: timeBags(state), bags };
}
