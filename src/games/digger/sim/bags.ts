/** Bags: they block, slide, wobble, fall and break into gold. */
import { DOWN, dx, isHorizontal, type Direction } from '../../../core/direction.js';
import { NO_CELL, neighbor } from '../../../core/grid.js';
import { emitEffect } from '../../../core/sim.js';
import { burrow, isHollow } from './dirt.js';
import type { DiggerEvent } from './effects.js';
import { remove } from './score.js';
import { BOARD, CELLS, distanceAhead, distanceToCell, nearestCell, inCells } from './space.js';
import type { Bag, Body, DiggerState } from './state.js';
import { CELL, COLUMNS, TUNING } from './tuning.js';

export function isSolid(bag: Bag): boolean {
  return bag.state === 'resting' || bag.state === 'wobbling';
}

/** The bag that stops a body from going on. One that slides away ahead of it does not. */
export function bagInTheWay(state: DiggerState, at: Body, direction: Direction): Bag | null {
  const { bags } = state;
  const { x, y } = at;
  const { touch } = TUNING;
  const isLevel = isHorizontal(direction);
  for (let i = 0; i < bags.length; i++) {
    const bag = bags[i];
    const aside = isLevel ? bag.y - y : bag.x - x;
    if (aside >= touch || aside <= -touch) continue;
    const ahead = distanceAhead(at, direction, bag);
    if (ahead > 0 && ahead <= CELL && isSolid(bag) && bag.sliding !== direction) return bag;
  }
  return null;
}

/** A bag, not gold, that takes up any of a cell. */
function bagIn(state: DiggerState, cell: number): Bag | null {
  for (const bag of state.bags) {
    if (bag.state !== 'gold' && distanceToCell(bag, cell) < CELL) return bag;
  }
  return null;
}

/** A row of bags can be pushed unless it ends at the border, an emerald or a moving bag. */
export function canPush(state: DiggerState, bag: Bag, direction: Direction): boolean {
  if (!isSolid(bag) || bag.sliding !== 0) return false;
  const cell = neighbor(BOARD, nearestCell(bag), direction);
  if (cell === NO_CELL || state.emeralds[cell]) return false;
  const next = bagIn(state, cell);
  return !next || canPush(state, next, direction);
}

/** Sends a bag and those behind it sliding one cell. */
export function push(state: DiggerState, bag: Bag, direction: Direction): void {
  const next = bagIn(state, nearestCell(bag) + dx(direction));
  if (next) push(state, next, direction);
  bag.sliding = direction;
  bag.state = 'resting';
  bag.ticks = 0;
}

function isUndermined(state: DiggerState, bag: Bag): boolean {
  const below = nearestCell(bag) + COLUMNS;
  if (below >= CELLS || !isHollow(state, below)) return false;
  const support = bagIn(state, below);
  return !support || !isSolid(support);
}

function isRightUnder(body: Body, bag: Bag): boolean {
  const gap = body.y - bag.y;
  return body.x === bag.x && gap > 0 && gap <= 2 * CELL - TUNING.openIntoDirt;
}

export function crushes(bag: Bag, body: Body): boolean {
  if (bag.state !== 'falling') return false;
  const gap = body.y - bag.y;
  return gap > 0 && gap < TUNING.touch && Math.abs(body.x - bag.x) < TUNING.grab;
}

function startFall(bag: Bag, events: DiggerEvent[]): void {
  const isPushed = bag.state !== 'wobbling';
  bag.state = 'falling';
  bag.rowsFallen = 0;
  emitEffect(events, { type: 'fall', at: inCells(bag), bag: bag.id, isPushed });
}

function slide(state: DiggerState, bag: Bag, direction: Direction, events: DiggerEvent[]): void {
  burrow(state, bag, direction, TUNING.diggerSpeed);
  if (bag.x % CELL !== 0) return;
  bag.sliding = 0;
  if (isUndermined(state, bag)) startFall(bag, events);
}

function land(state: DiggerState, bag: Bag, events: DiggerEvent[]): void {
  const breaks = bag.rowsFallen >= TUNING.rowsToBreakBag;
  bag.state = breaks ? 'gold' : 'resting';
  bag.ticks = breaks ? state.difficulty.goldTicks : 0;
  emitEffect(events, { type: breaks ? 'break' : 'land', at: inCells(bag) });
}

function fall(state: DiggerState, bag: Bag, events: DiggerEvent[]): void {
  if (bag.y % CELL === 0) {
    if (!isUndermined(state, bag)) return land(state, bag, events);
    // Another is falling just below, and may yet land there.
    if (bagIn(state, neighbor(BOARD, nearestCell(bag), DOWN))) return;
  }
  burrow(state, bag, DOWN, TUNING.fallSpeed);
  if (bag.y % CELL === 0) bag.rowsFallen++;
}

/** Gold trickles down into any hole beneath it, and hurts no one. */
function ageGold(state: DiggerState, gold: Bag): void {
  if (--gold.ticks === 0) remove(state.bags, gold);
  else if (gold.y % CELL !== 0 || isUndermined(state, gold)) {
    burrow(state, gold, DOWN, TUNING.fallSpeed);
  }
}

export function moveBags(state: DiggerState, isPushingUp: boolean, events: DiggerEvent[]): void {
  const { bags } = state;
  for (let i = bags.length - 1; i >= 0; i--) {
    const bag = bags[i];
    if (bag.sliding !== 0) {
      slide(state, bag, bag.sliding, events);
    } else if (bag.state === 'resting') {
      if (!isUndermined(state, bag) || (isPushingUp && isRightUnder(state.digger, bag))) continue;
      bag.state = 'wobbling';
      bag.ticks = state.difficulty.wobbleTicks;
      emitEffect(events, { type: 'wobble', at: inCells(bag) });
    } else if (bag.state === 'wobbling') {
      if (--bag.ticks === 0) startFall(bag, events);
    } else if (bag.state === 'falling') {
      fall(state, bag, events);
    } else {
      ageGold(state, bag);
    }
  }
}
