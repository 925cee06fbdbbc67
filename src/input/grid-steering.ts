/** Pointer steering for a hero that moves along the lines between the centres of cells. */
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP, dx, dy, type Direction } from '../core/direction.js';
import type { Point } from '../core/game.js';
import type { Input } from '../core/input.js';
import type { Board, Steering } from './pointer.js';

/** What steering must know of a game. Places are in cells, and a whole number is a cell's centre. */
export interface SteeringGrid<State> {
  /** The corners of the area that the hero can reach. */
  first: Point;
  last: Point;
  fromPixels(at: Point): Point;
  heroOf(state: Readonly<State>): Point;
  /** Whether something solid stops a step from this cell. */
  isBlocked(state: Readonly<State>, from: Point, direction: Direction): boolean;
  /** The way in which pushing against something solid has an effect, so the push goes on as a held key's does. */
  pushes?: Direction;
}

/** In cells: how far a held pointer must go from the mark's centre, or from where it rests, to count as moved. */
const SLACK = 0.75;
/** Ticks without moving after which the hero gives up, unless the pointer is held. */
const STUCK = 20;
/** A pointer that has led the hero for fewer ticks than this was a slow click, and its mark stays. */
const SLOW_CLICK = 24;

export const gapBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const stepsBetween = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const nearestCell = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });
const beside = ({ x, y }: Point, way: Direction): Point => ({ x: x + dx(way), y: y + dy(way) });
const keyOf = ({ x, y }: Point): number => y * 1024 + x;

/** The direction nearest to that from one point to another. */
export function directionBetween(from: Point, to: Point): Direction {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}

/**
 * Takes the hero to the marked cell by a shortest way round what is solid. It knows nothing of
 * enemies or prizes. A game adds its action in `press` and `next`.
 */
export abstract class GridSteering<State> implements Steering<State> {
  readonly #grid: SteeringGrid<State>;
  #target: Point | undefined;
  #isFollowing = false;
  #ticksFollowed = 0;
  #swiped: Direction | undefined;
  /** Where a pointer rests after a swipe or an action. It steers again once it leaves. */
  #rest: Point | undefined;
  /** The direction given on the last tick, where the hero was, and for how long it has been there. */
  #way: Direction | 0 = 0;
  #place: Point | undefined;
  #stillTicks = 0;

  constructor(grid: SteeringGrid<State>) {
    this.#grid = grid;
  }

  get target(): Point | undefined {
    return this.#target;
  }

  /** The pointer is down, and the mark goes with it. */
  protected get isFollowing(): boolean {
    return this.#isFollowing;
  }

  abstract press(at: Point, board: Board<State>): void;

  drag(at: Point, { state }: Board<State>): void {
    const place = this.#inBounds(this.#grid.fromPixels(at));
    // A finger that stays down after a swipe is leading the hero only if it lies ahead.
    if (this.#swiped && directionBetween(this.#grid.heroOf(state), place) !== this.#swiped)
      this.#rest ??= place;
    if (this.#rest && gapBetween(this.#rest, place) < SLACK) return;
    const mark = this.#isFollowing && this.#target;
    const keep = (axis: 'x' | 'y'): number =>
      mark && Math.abs(place[axis] - mark[axis]) < SLACK ? mark[axis] : place[axis];
    this.follow({ x: keep('x'), y: keep('y') });
  }

  release(): void {
    if (this.#isFollowing && this.#ticksFollowed >= SLOW_CLICK) {
      const [place, way] = [this.#place, this.#way];
      // It finishes its step, so that it can set off in any direction.
      this.#target =
        place && way
          ? nearestCell({ x: place.x + 0.51 * dx(way), y: place.y + 0.51 * dy(way) })
          : undefined;
    }
    this.#isFollowing = false;
    this.#ticksFollowed = 0;
    this.#rest = undefined;
  }

  swipe(vector: Point, { state }: Board<State>): void {
    const way = directionBetween({ x: 0, y: 0 }, vector);
    this.stop();
    // The nearest cell may be just behind, so a late swipe still makes its turn.
    this.#target = this.#endOfLine(state, nearestCell(this.#grid.heroOf(state)), way);
    this.#swiped = way;
    this.#rest = undefined;
  }

  stop(): void {
    this.#target = this.#swiped = undefined;
    this.#isFollowing = false;
    this.#way = this.#stillTicks = 0;
  }

  next({ state }: Board<State>): Input {
    const hero = this.#grid.heroOf(state);
    const isStill = this.#place && stepsBetween(hero, this.#place) === 0;
    this.#stillTicks = isStill ? this.#stillTicks + 1 : 0;
    this.#place = hero;
    if (!this.#target) return 0;
    const isCentred = stepsBetween(hero, nearestCell(hero)) === 0;
    // Something may have moved into the line, or out of it.
    if (this.#swiped && isCentred) this.#target = this.#endOfLine(state, hero, this.#swiped);
    const way = this.#wayTo(state, hero, this.#target);
    this.#way = way;
    if (this.#isFollowing) {
      this.#ticksFollowed++;
      return way;
    }
    const meant = this.#swiped ?? way;
    if (isCentred && meant === this.#grid.pushes && this.#grid.isBlocked(state, hero, meant))
      return meant;
    const isDone = !way || (isCentred && !this.#canStep(state, hero, way));
    if (isDone || this.#stillTicks > STUCK) this.stop();
    return this.#way;
  }

  /** Marks the cell nearest to a place, and then goes with the pointer. */
  protected follow(place: Point): void {
    this.goTo(place);
    this.#isFollowing = true;
    this.#rest = undefined;
  }

  /** Marks the cell nearest to a place. */
  protected goTo(place: Point): void {
    this.#target = nearestCell(this.#inBounds(place));
    this.#swiped = undefined;
    this.#stillTicks = 0;
  }

  /** The pointer has asked for an action here, and does not steer until it moves away. */
  protected restAt(place: Point): void {
    this.#rest = this.#inBounds(place);
    this.#isFollowing = false;
  }

  #inBounds({ x, y }: Point): Point {
    const { first, last } = this.#grid;
    return {
      x: Math.min(Math.max(x, first.x), last.x),
      y: Math.min(Math.max(y, first.y), last.y),
    };
  }

  #isInside(cell: Point): boolean {
    return stepsBetween(cell, this.#inBounds(cell)) === 0;
  }

  #canStep(state: Readonly<State>, from: Point, way: Direction): boolean {
    return this.#isInside(beside(from, way)) && !this.#grid.isBlocked(state, from, way);
  }

  #endOfLine(state: Readonly<State>, from: Point, way: Direction): Point {
    return this.#canStep(state, from, way) ? this.#endOfLine(state, beside(from, way), way) : from;
  }

  /** Steps to the target, out as far as the hero. The last may be blocked, to walk up to something solid. */
  #stepsTo(state: Readonly<State>, hero: Point, target: Point): Map<number, number> {
    const steps = new Map([[keyOf(target), 0]]);
    const queue = [target];
    for (const cell of queue) {
      if (stepsBetween(cell, hero) < 1) break;
      for (const way of DIRECTIONS) {
        const from = { x: cell.x - dx(way), y: cell.y - dy(way) };
        if (steps.has(keyOf(from)) || !this.#isInside(from)) continue;
        if (cell !== target && this.#grid.isBlocked(state, from, way)) continue;
        steps.set(keyOf(from), steps.get(keyOf(cell))! + 1);
        queue.push(from);
      }
    }
    return steps;
  }

  #wayTo(state: Readonly<State>, hero: Point, target: Point): Direction | 0 {
    if (stepsBetween(hero, target) === 0) return 0;
    const steps = this.#stepsTo(state, hero, target);
    const stepsFrom = (cell: Point): number => steps.get(keyOf(cell)) ?? Infinity;
    const low = { x: Math.floor(hero.x), y: Math.floor(hero.y) };
    const high = { x: Math.ceil(hero.x), y: Math.ceil(hero.y) };
    if (stepsBetween(low, high) > 0) {
      if (stepsFrom(low) === stepsFrom(high)) return 0;
      return directionBetween(hero, stepsFrom(low) < stepsFrom(high) ? low : high);
    }
    // Straight on, or else the longer leg first, so the way has one corner and is no staircase.
    const longer = directionBetween(hero, target);
    const ways = [this.#way || longer, longer, ...DIRECTIONS];
    const isNearer = (way: Direction): boolean => {
      const left = stepsFrom(beside(hero, way));
      return left === 0 || (left < stepsFrom(hero) && this.#canStep(state, hero, way));
    };
    return ways.find(isNearer) ?? 0;
  }
}
