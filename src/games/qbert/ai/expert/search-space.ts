/** The round as a puzzle: cubes, discs and Coily follow the rules, and all else is a price. */
import { DEAD, isCyclic, needOf, parityAfter, parityOf, periodOf } from '../../sim/colours.js';
import { discToward } from '../../sim/hero.js';
import { CORNERS, hopsBetween } from '../../sim/pyramid.js';
import type { Disc, Hero, QbertState } from '../../sim/state.js';
import { TUNING } from '../../sim/tuning.js';
import { NEVER, type EnemyNode, type Forecast } from '../forecast.js';
import type { Move } from '../moves.js';
import { boardCostOf, landingsOn, type Needs } from './board-cost.js';
import { coilyAfterLure, expectedCoily } from './coily.js';
import { hazardsOf } from './hazards.js';

/** A position, and the way to it. The board is finished when `once` is 0. */
export interface Position extends Needs {
  readonly hero: Hero;
  readonly coily: EnemyNode;
  readonly discs: readonly Disc[];
  /** `null` on levels whose boards cannot die. */
  readonly parity: number | null;
  readonly before: Position | null;
  /** The first and the last move of the way. */
  readonly first: Move | null;
  readonly move: Move | null;
  readonly length: number;
  /** In hops: the price of the way, and that plus the guess at the rest. */
  readonly spent: number;
  cost: number;
}

/** All in hops, and tuned by play. */
const PRICES = {
  wait: 1.2,
  /** On top of the move's own price. A plan made with Coily about is likelier to be upset. */
  ride: 1,
  chased: 0.8,
  /**
   * The last few cubes take the longest: with no disc left a detour undoes finished ones, and Coily
   * forbids hopping straight back. So a line that finishes is worth a long way round.
   */
  unfinished: 120,
  /** For each landing that a corner needs, and each hop to it while Coily is away. */
  corner: 60,
  toCorner: 1.2,
  /** A board that is dead, with a disc to revive it and without. */
  revivable: 17,
  dead: 24,
  /** Credits: for a disc in hand, and for each hop until Coily moves again. */
  disc: 6,
  freeHops: 1,
};
/** A disc is for spending: it is never worth more than this share of the work left. */
const DISC_SHARE = 0.2;
/** With this many hops to go before Coily moves, a corner is a cube like any other. */
const AMPLE_FREE_HOPS = 60;
/** A lure gives about this many. */
const USEFUL_FREE_HOPS = 17;
/** About how far a corner is. Being nearer than that is a gain. */
const CORNER_WAY = 6;

function revives(disc: Disc): boolean {
  return parityAfter(DEAD, disc) !== DEAD;
}

export class SearchSpace {
  readonly start: Position;
  readonly #forecast: Forecast;
  readonly #hazards: readonly Float64Array[];
  readonly #period: number;
  readonly #isQuiet: boolean;

  constructor(state: QbertState, forecast: Forecast) {
    const { course, cubes, hero, discs } = state;
    const needing = (least: number): number =>
      cubes.reduce<number>(
        (bits, colour, cube) => bits | (Number(needOf(course.rule, colour) >= least) << cube),
        0,
      );
    this.#forecast = forecast;
    this.#hazards = hazardsOf(state, forecast);
    this.#period = periodOf(course.rule);
    this.#isQuiet = state.enemies.length === 0;
    this.start = {
      once: needing(1),
      twice: needing(2),
      hero,
      coily: expectedCoily(state, forecast),
      discs,
      parity: isCyclic(course.rule) ? parityOf(course.rule, cubes, hero.cube) : null,
      before: null,
      first: null,
      move: null,
      length: 0,
      spent: 0,
      cost: Infinity,
    };
  }

  /**
   * The position one move on. It is `null` if Coily ends it, if a wait is idle, or if a disc is
   * gone or would kill the board for good.
   */
  after(before: Position, move: Move): Position | null {
    let { once, twice, discs, parity, spent } = before;
    const { heading, end } = move;
    const hazards = discs === this.start.discs && !move.isRide && this.#hazards[before.length];
    if (heading === null) {
      if (before.coily.frozenTicks > 0 && (this.#isQuiet || !hazards)) return null;
    } else {
      const bit = 1 << end.cube;
      if (twice & bit) twice ^= bit;
      else if (once & bit) once ^= bit;
      else {
        if (this.#period > 1) once |= bit;
        if (this.#period > 2) twice |= bit;
      }
    }
    if (move.isRide) {
      const disc = discToward(discs, before.hero.cube, heading!);
      if (!disc) return null;
      discs = discs.filter((other) => other !== disc);
      if (parity !== null) parity = parityAfter(parity, disc);
      if (parity === DEAD && before.parity !== DEAD && !discs.some(revives)) return null;
      spent += PRICES.ride;
    }
    const outcome = this.#forecast.outcomesOf(before.coily, move)[0];
    if (outcome.kills !== NEVER) return null;
    const coily = outcome.node ?? coilyAfterLure(this.#forecast);

    spent += heading === null ? PRICES.wait : 1;
    if (coily.frozenTicks === 0) spent += PRICES.chased;
    if (hazards) spent += hazards[end.cube];
    const position: Position = {
      once,
      twice,
      hero: end,
      coily,
      discs,
      parity,
      before,
      first: before.first ?? move,
      move,
      length: before.length + 1,
      spent,
      cost: spent,
    };
    if (once !== 0) position.cost += this.#heuristic(position);
    return position;
  }

  /** The guess at what an unfinished board will still cost. */
  #heuristic(position: Position): number {
    const { hero, coily, discs, parity } = position;
    const freeHops = Math.min(coily.frozenTicks / TUNING.heroHop, AMPLE_FREE_HOPS);
    const boardCost = boardCostOf(position, hero.cube, this.#period);
    let rest = PRICES.unfinished + boardCost;
    rest -=
      PRICES.freeHops * Math.min(freeHops, USEFUL_FREE_HOPS) +
      Math.min(PRICES.disc, DISC_SHARE * boardCost) * discs.length;
    if (parity === DEAD) rest += discs.some(revives) ? PRICES.revivable : PRICES.dead;

    let corners = 0;
    let nearest = Infinity;
    for (const corner of CORNERS) {
      // With Coily about, a landing counts only once the hero is clear of the dead end.
      const isCornered = freeHops === 0 && (hero.cube === corner || hero.left === corner);
      const landings = landingsOn(position, corner) + Number(isCornered);
      corners += PRICES.corner * landings;
      if (landings > 0) nearest = Math.min(nearest, hopsBetween(hero.cube, corner));
    }
    if (corners > 0 && freeHops > 0) corners += PRICES.toCorner * (nearest - CORNER_WAY);
    return rest + corners * (1 - freeHops / AMPLE_FREE_HOPS);
  }
}

/** Every position on the way to this one, from the first move's on. */
export function wayTo(end: Position): Position[] {
  const way: Position[] = [];
  for (let position = end; position.before; position = position.before) way.push(position);
  return way.reverse();
}
