/** How the expert values a plan and the position where it ends, in points. */
import { isHollow } from '../../sim/dirt.js';
import { CELLS, distance, distanceToCell, nearestCell } from '../../sim/space.js';
import type { Bag, DiggerState } from '../../sim/state.js';
import { CELL, COLUMNS, ROWS, TUNING } from '../../sim/tuning.js';
import { canFinishStreak, distanceToStreak, type Chain } from './streaks.js';

/** What the expert cares about, in points. */
export const WEIGHTS = {
  // Earned along a plan, on top of its score.
  /** An emerald brings the end of the level nearer. */
  emerald: 100,
  streak: 600,
  /** The share of `crowding` that is charged on every leg. */
  closeCall: 0.3,
  /** These four keep it from dithering. */
  reversal: -40,
  turn: -3,
  standing: -12,
  /** For each leg that keeps to the old plan. */
  keepsPlan: 8,
  /** For letting a bag loose above the partner. */
  overPartner: -1500,

  // Still to gain where a plan ends. Each is less than the prize, so that taking beats hovering.
  nextEmerald: 125,
  /** A streak that can be begun or finished, and each emerald of it that is in hand. */
  streakToCome: 450,
  streakSoFar: 40,
  gold: 380,
  /** A loose bag that will break. */
  goldToCome: 280,
  /** With the bonus mode that it brings. */
  cherry: 2200,
  /** When only a few monsters are still to come before it. */
  cherryToCome: 600,
  bonusTick: 4,
  /** The share of its points that the nearest monster is worth in bonus mode. */
  prey: 0.8,
  loadedCannon: 180,
  /** Times the square of how many cells too near a monster is. */
  crowding: -70,
  /** Unless that gives up a cherry to come. */
  levelCleared: 550,
} as const;

/** The distance at which a prize has lost half its value. */
const HALF_VALUE_DISTANCE = 10 * CELL;
/** Monsters nearer than this crowd the digger, and farther ones too where it could be cornered. */
const CROWDING_DISTANCE = 3 * CELL;
const ROOM_PER_WALL = 0.6 * CELL;
const SPAWNS_BEFORE_CHERRY = 3;
/** How far from the lair it is content to wait for the cherry. */
const CHERRY_WATCH = 5 * CELL;

function discount(length: number): number {
  return HALF_VALUE_DISTANCE / (HALF_VALUE_DISTANCE + length);
}

function discountInTime(length: number, ticksLeft: number): number {
  return length < ticksLeft * TUNING.diggerSpeed ? discount(length) : 0;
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

function emeraldValue(state: DiggerState, streaks: readonly Chain[]): number {
  const next = WEIGHTS.nextEmerald * discount(distanceToCell(state.digger, nearestEmerald(state)));
  const toCome = WEIGHTS.streakToCome * discount(distanceToStreak(state, streaks));
  const begun = canFinishStreak(state)
    ? WEIGHTS.streakToCome + WEIGHTS.streakSoFar * state.streak
    : 0;
  return next + toCome + begun;
}

function goldValue(state: DiggerState, bag: Bag): number {
  if (bag.state === 'resting') return 0;
  if (bag.state === 'gold')
    return WEIGHTS.gold * discountInTime(distance(state.digger, bag), bag.ticks);
  let cell = nearestCell(bag);
  let rows = bag.state === 'falling' ? bag.rowsFallen : 0;
  for (; cell + COLUMNS < CELLS && isHollow(state, cell + COLUMNS); cell += COLUMNS) rows++;
  if (rows < TUNING.rowsToBreakBag) return 0;
  return WEIGHTS.goldToCome * discount(distanceToCell(state.digger, cell));
}

function isCherryDue(state: DiggerState): boolean {
  return !state.cherryOffered && state.monstersWaiting <= SPAWNS_BEFORE_CHERRY;
}

export function cherryValue(state: DiggerState): number {
  const length = distanceToCell(state.digger, state.lair);
  if (isCherryDue(state)) return WEIGHTS.cherryToCome * discount(Math.max(length, CHERRY_WATCH));
  return WEIGHTS.cherry * discountInTime(length, state.cherryTicks);
}

/** How hemmed in the digger is, as a cost. Monsters that it can eat are no trouble. */
export function crowding(state: DiggerState): number {
  const { x, y } = state.digger;
  const walls = Number(x % ((COLUMNS - 1) * CELL) === 0) + Number(y % ((ROWS - 1) * CELL) === 0);
  const room = CROWDING_DISTANCE + walls * ROOM_PER_WALL;
  let sum = 0;
  for (const monster of state.monsters) {
    const length = distance(monster, state.digger) + state.bonusTicks * TUNING.diggerSpeed;
    if (length < room) sum += (room - length) * (room - length);
  }
  return (WEIGHTS.crowding * sum) / (CELL * CELL);
}

/** The prey runs, so a chase is taken to be twice as long as the gap. */
function preyValue({ monsters, digger, bonusTicks, eatPoints }: DiggerState): number {
  let best = 0;
  for (const monster of monsters) {
    best = Math.max(best, discountInTime(2 * distance(monster, digger), bonusTicks));
  }
  return WEIGHTS.prey * eatPoints * best + WEIGHTS.bonusTick * bonusTicks;
}

/** `streaks` are those that were whole when the search began. */
export function futureValue(state: DiggerState, streaks: readonly Chain[]): number {
  if (state.phase === 'cleared') return isCherryDue(state) ? 0 : WEIGHTS.levelCleared;
  const charge = 1 - state.digger.rechargeTicks / state.difficulty.rechargeTicks;
  let sum = emeraldValue(state, streaks) + cherryValue(state) + crowding(state);
  for (const bag of state.bags) sum += goldValue(state, bag);
  if (state.bonusTicks > 0) sum += preyValue(state);
  return sum + WEIGHTS.loadedCannon * charge;
}
