/** When, at the soonest, each cell becomes deadly. */
import { DOWN, opposite } from '../../../core/direction.js';
import { NO_CELL, neighbor } from '../../../core/grid.js';
import { findPaths, type PathStart } from '../../../core/path.js';
import { isSolid } from '../sim/bags.js';
import { isHollow } from '../sim/dirt.js';
import { speedOf } from '../sim/monsters.js';
import { BOARD, CELLS, cellBehind, distanceToCell, nearestCell } from '../sim/space.js';
import type { Bag, DiggerState, Monster } from '../sim/state.js';
import { CELL, TUNING } from '../sim/tuning.js';

export interface Danger {
  /** Ticks until a monster could be in the middle of each cell. */
  readonly monsterTicks: number[];
  /** Ticks until an unstable bag comes down on each cell. */
  readonly bagTicks: number[];
  /** The bag that stands in each cell. */
  readonly bags: (Bag | undefined)[];
}

/** A monster may turn at the cell ahead and come back, so both ends of its edge count. */
function startsOf(state: DiggerState, monster: Monster): PathStart[] {
  const speed = speedOf(state, monster);
  return [monster.facing, opposite(monster.facing)].map((direction) => {
    const cell = cellBehind(monster, direction);
    return { cell, cost: monster.arrivalTicks + distanceToCell(monster, cell) / speed };
  });
}

function timeMonsters(state: DiggerState, bags: Danger['bags']): number[] {
  const { monsters, difficulty, tunnels } = state;
  const startsFor = (group: Monster[]): PathStart[] =>
    group.flatMap((monster) => startsOf(state, monster));
  const walking = findPaths(BOARD, startsFor(monsters), (from, to, direction) =>
    tunnels[from] & direction && !bags[to] ? CELL / difficulty.nobbinSpeed : Infinity,
  );
  const hobbins = monsters.filter((monster) => monster.kind === 'hobbin' || monster.morphTicks > 0);
  const digging = findPaths(BOARD, startsFor(hobbins), () => CELL / difficulty.hobbinSpeed);
  return walking.cost.map((ticks, cell) => Math.min(ticks, digging.cost[cell]));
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

export function surveyDanger(state: DiggerState): Danger {
  const bags = new Array<Bag | undefined>(CELLS).fill(undefined);
  for (const bag of state.bags) if (isSolid(bag)) bags[nearestCell(bag)] = bag;
  return { monsterTicks: timeMonsters(state, bags), bagTicks: timeBags(state), bags };
}
