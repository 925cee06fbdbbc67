/** Hopping by mouse and finger. No hop that it makes leads off the edge, unless onto a disc. */
import type { Point } from '../../core/game.js';
import { Input } from '../../core/input.js';
import type { Board, Steering } from '../../input/pointer.js';
import { placeOf, PLACES } from './render/layout.js';
import { cellOfDisc, cubeBeside, discToward, isStanding, nextFooting } from './sim/hero.js';
import {
  BUTTONS,
  CELLS,
  cellToward,
  DIAGONALS,
  hopsBetween,
  neighbour,
  NO_CUBE,
  type Cell,
  type Heading,
} from './sim/pyramid.js';
import type { QbertState } from './sim/state.js';
import { TUNING } from './sim/tuning.js';

type State = Readonly<QbertState>;

/** A rock, or a disc and the rock that it is hopped from. */
interface Goal {
  cell: Cell;
  cube: number;
}

interface Hop {
  from: number;
  heading: Heading;
}

/** Hops that may wait for the hero. With more, it would run on long after the player had stopped. */
const MOST_WAITING = 2;
/** A rock's walls show below its top, so it seems to lie this much lower. */
const ROCK_MIDDLE = 4;
/** The hero covers the gap between the two rocks behind it. */
const BODY = { halfWidth: 8, height: 30 };

const isSame = (one: Cell, other: Cell): boolean => one.row === other.row && one.col === other.col;
const landingOf = ({ from, heading }: Hop): Cell => cellToward(from, heading);

function nearest<Item>(
  items: readonly Item[],
  cellOf: (item: Item) => Cell,
  at: Point,
): Item | undefined {
  const distance = (item: Item): number => {
    const { x, y } = placeOf(cellOf(item));
    return Math.hypot(x - at.x, y + ROCK_MIDDLE - at.y);
  };
  return [...items].sort((one, other) => distance(one) - distance(other))[0];
}

function goalAt({ discs, hero }: State, at: Point): Goal {
  const rocks = CELLS.map((cell, cube) => ({ cell, cube }));
  const { x, y } = PLACES[hero.cube];
  const isOnBody = Math.abs(at.x - x) < BODY.halfWidth && at.y < y && at.y > y - BODY.height;
  if (isOnBody && isStanding(hero)) return rocks[hero.cube];
  const shells = discs.map((disc) => ({ cell: cellOfDisc(disc), cube: cubeBeside(disc) }));
  return nearest([...rocks, ...shells], ({ cell }) => cell, at)!;
}

/** The hop that brings the goal nearer. Of two, it is the one on the pointer's side. */
function hopToward(from: number, goal: Goal, at: Point): Hop | undefined {
  const hops = DIAGONALS.map((heading) => ({ from, heading })).filter((hop) => {
    const cube = neighbour(from, hop.heading);
    if (cube === NO_CUBE) return isSame(landingOf(hop), goal.cell);
    return hopsBetween(cube, goal.cube) < hopsBetween(from, goal.cube);
  });
  return nearest(hops, landingOf, at);
}

/** Early in a ride, a press is the second half of a double click on the disc. */
function takesHops({ phase, hero }: State): boolean {
  if (phase === 'dying' || phase === 'cleared' || nextFooting(hero) === NO_CUBE) return false;
  return !hero.onDisc || hero.ride > TUNING.ride / 2;
}

export class QbertSteering implements Steering<QbertState> {
  #waiting: Hop[] = [];
  #underWay: Hop | undefined;
  /** Where the pointer is, while a press lasts. */
  #held: Point | undefined;

  /** `x` is a column, and `y` a row. */
  get target(): Point | undefined {
    const hop = this.#waiting.at(-1) ?? this.#underWay;
    return hop && { x: landingOf(hop).col, y: landingOf(hop).row };
  }

  press(at: Point, { state }: Board<QbertState>): void {
    if (!takesHops(state)) return;
    this.#held = at;
    const goal = goalAt(state, at);
    if (this.#waiting.some((hop) => isSame(landingOf(hop), goal.cell))) return;
    // A rock beside the last one chosen goes on from there. Any other is a change of mind.
    const [footing, end] = [nextFooting(state.hero), this.#end(state)];
    const onward = end === NO_CUBE ? undefined : hopToward(end, goal, at);
    if (goal.cube !== footing && onward && isSame(landingOf(onward), goal.cell))
      return this.#add(onward);
    const hop = hopToward(footing, goal, at);
    this.#waiting = hop ? [hop] : [];
  }

  /** A finger that lingers after its swipe has made no press, and so no second hop. */
  drag(at: Point): void {
    this.#held &&= at;
  }

  release(): void {
    this.#held = undefined;
  }

  swipe({ x, y }: Point, { state }: Board<QbertState>): void {
    const from = this.#end(state);
    if (!takesHops(state) || from === NO_CUBE) return;
    const heading = DIAGONALS[2 * Number(y >= 0) + Number(x >= 0)];
    if (neighbour(from, heading) !== NO_CUBE || discToward(state.discs, from, heading))
      this.#add({ from, heading });
  }

  stop(): void {
    this.#waiting = [];
    this.#underWay = this.#held = undefined;
  }

  next({ state }: Board<QbertState>): Input {
    const { hero, phase, held } = state;
    if (!takesHops(state)) this.#held = undefined;
    if (hero.hop === 0) this.#underWay = undefined;
    if (phase !== 'playing' || !isStanding(hero)) return Input.None;
    // A key's kept press has taken the hero somewhere else.
    if (this.#waiting[0]?.from !== hero.cube) this.#waiting = [];
    const at = this.#held;
    const hop = this.#waiting.at(0) ?? (at && hopToward(hero.cube, goalAt(state, at), at));
    // The rules count a button only after a tick without it.
    if (!hop || held & BUTTONS[hop.heading]) return Input.None;
    this.#waiting.shift();
    this.#underWay = hop;
    return BUTTONS[hop.heading];
  }

  #add(hop: Hop): void {
    if (this.#waiting.length < MOST_WAITING) this.#waiting.push(hop);
  }

  /** The rock that the waiting hops end on; `NO_CUBE` if they end on a disc. */
  #end({ hero }: State): number {
    const last = this.#waiting.at(-1);
    return last ? neighbour(last.from, last.heading) : nextFooting(hero);
  }
}
