/** What a position promises beyond the end of a search, in points. */
import { isHollow } from '../../sim/dirt.js';
import { CELLS, distance, distanceToCell, nearestCell } from '../../sim/space.js';
import type { Bag, DiggerState } from '../../sim/state.js';
import { CELL, COLUMNS, ROWS, TUNING } from '../../sim/tuning.js';
import { canFinishStreak, distanceToStreak, type Chain } from './streaks.js';
import { WORTH } from './worth.js';

/** The distance at which a prize has lost half its pull. */
const HALF_PULL = 10 * CELL;
/** Monsters nearer than this crowd the digger, and farther ones too where it could be cornered. */
const ELBOW_ROOM = 3 * CELL;
const ROOM_PER_WALL = 0.6 * CELL;
const SPAWNS_BEFORE_CHERRY = 3;
/** How far from the lair it is content to wait for the cherry. */
const CHERRY_WATCH = 5 * CELL;

function pull(length: number): number {
  return HALF_PULL / (HALF_PULL + length);
}

function pullInTime(length: number, ticksLeft: number): number {
  return length < ticksLeft * TUNING.diggerSpeed ? pull(length) : 0;
}

/** The cell of the nearest emerald, of which a level in play always has one. */
export function nearestEmerald({ digger, emeralds }: DiggerState): number {
  let nearest = 0;
  let least = Infinity;
  for (let cell = 0; cell < CELLS; cell++) {
    if (!emeralds[cell]) continue;
    const length = distanceToCell(digger, cell);
    if (length >= least) continue;
    nearest = cell;
    least = length;
  }
  return nearest;
}

function emeraldProspect(state: DiggerState, streaks: readonly Chain[]): number {
  const next = WORTH.nextEmerald * pull(distanceToCell(state.digger, nearestEmerald(state)));
  const toCome = WORTH.streakToCome * pull(distanceToStreak(state, streaks));
  const begun = canFinishStreak(state) ? WORTH.streakToCome + WORTH.streakSoFar * state.streak : 0;
  return next + toCome + begun;
}

function goldProspect(state: DiggerState, bag: Bag): number {
  if (bag.state === 'resting') return 0;
  if (bag.state === 'gold') return WORTH.gold * pullInTime(distance(state.digger, bag), bag.ticks);
  let cell = nearestCell(bag);
  let rows = bag.state === 'falling' ? bag.rowsFallen : 0;
  for (; cell + COLUMNS < CELLS && isHollow(state, cell + COLUMNS); cell += COLUMNS) rows++;
  if (rows < TUNING.rowsToBreakBag) return 0;
  return WORTH.goldToCome * pull(distanceToCell(state.digger, cell));
}

function isCherryDue(state: DiggerState): boolean {
  return !state.cherryOffered && state.monstersWaiting <= SPAWNS_BEFORE_CHERRY;
}

export function cherryProspect(state: DiggerState): number {
  const length = distanceToCell(state.digger, state.lair);
  if (isCherryDue(state)) return WORTH.cherryToCome * pull(Math.max(length, CHERRY_WATCH));
  return WORTH.cherry * pullInTime(length, state.cherryTicks);
}

/** How hemmed in the digger is, as a cost. Monsters that it can eat are no trouble. */
export function crowding(state: DiggerState): number {
  const { x, y } = state.digger;
  const walls = Number(x % ((COLUMNS - 1) * CELL) === 0) + Number(y % ((ROWS - 1) * CELL) === 0);
  const room = ELBOW_ROOM + walls * ROOM_PER_WALL;
  let sum = 0;
  for (const monster of state.monsters) {
    const length = distance(monster, state.digger) + state.bonusTicks * TUNING.diggerSpeed;
    if (length < room) sum += (room - length) * (room - length);
  }
  return (WORTH.crowding * sum) / (CELL * CELL);
}

/** The prey runs, so a chase is taken to be twice as long as the gap. */
function preyProspect({ monsters, digger, bonusTicks, eatPoints }: DiggerState): number {
  let best = 0;
  for (const monster of monsters) {
    best = Math.max(best, pullInTime(2 * distance(monster, digger), bonusTicks));
  }
  return WORTH.prey * eatPoints * best + WORTH.bonusTick * bonusTicks;
}

/** `streaks` are those that were whole when the search began. */
export function prospects(state: DiggerState, streaks: readonly Chain[]): number {
  if (state.phase === 'cleared') return isCherryDue(state) ? 0 : WORTH.levelCleared;
  const charge = 1 - state.digger.rechargeTicks / state.difficulty.rechargeTicks;
  let sum = emeraldProspect(state, streaks) + cherryProspect(state) + crowding(state);
  for (const bag of state.bags) sum += goldProspect(state, bag);
  if (state.bonusTicks > 0) sum += preyProspect(state);
  return sum + WORTH.loadedCannon * charge;
}
