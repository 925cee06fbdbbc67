/** Memoised expectimax: the odds of staying alive for some hops, against the enemies now on the board. */
import type { Disc, Hero } from '../sim/state.js';
import { NEVER, type EnemyNode, type Forecast } from './forecast.js';
import { movesFrom, stanceOf, type Move } from './moves.js';

/** A set of enemy nodes. Equal sets are the same object, which holds what is known about it. */
interface EnemySet {
  readonly nodes: readonly EnemyNode[];
  joined?: Map<EnemyNode, EnemySet>;
  odds?: Map<number, number>;
}

const DEEPEST = 20;

export class Survival {
  readonly #forecast: Forecast;
  readonly #emptySet: EnemySet = { nodes: [], joined: undefined, odds: undefined };
  readonly #moves = new Map<number, Move[]>();
  readonly #discs: readonly Disc[];
  #budget = Infinity;

  /** The search rides one of `discs` at most. */
  constructor(forecast: Forecast, discs: readonly Disc[]) {
    this.#forecast = forecast;
    this.#discs = discs;
  }

  /**
   * For each move, the odds of being alive after `depth` moves, that one included. Gives `null`
   * once the forecast has taken `budget` steps in all: what was not searched never counts as safe.
   */
  oddsOf(
    moves: readonly Move[],
    nodes: readonly EnemyNode[],
    depth: number,
    budget = Infinity,
  ): number[] | null {
    this.#budget = budget;
    const enemySet = nodes.reduce((enemySet, node) => this.#join(enemySet, node), this.#emptySet);
    const odds = moves.map((move) => this.#after(move, enemySet, depth, true, 0));
    return this.#forecast.steps > budget ? null : odds;
  }

  #best(hero: Hero, enemySet: EnemySet, depth: number, mayRide: boolean): number {
    if (depth === 0 || enemySet.nodes.length === 0) return 1;
    const stance = stanceOf(hero) * 2 + Number(mayRide);
    const key = stance * (DEEPEST + 1) + depth;
    const known = (enemySet.odds ??= new Map<number, number>()).get(key);
    if (known !== undefined) return known;

    let moves = this.#moves.get(stance);
    if (!moves) this.#moves.set(stance, (moves = movesFrom(hero, mayRide ? this.#discs : [])));
    let best = 0;
    for (let i = 0; i < moves.length && best < 1; i++) {
      if (this.#forecast.steps > this.#budget) return 0;
      best = Math.max(best, this.#after(moves[i], enemySet, depth, mayRide, best));
    }
    if (this.#forecast.steps <= this.#budget) enemySet.odds.set(key, best);
    return best;
  }

  /** The odds with this move first. It gives up, and returns less, once they cannot pass `toBeat`. */
  #after(move: Move, enemySet: EnemySet, depth: number, mayRide: boolean, toBeat: number): number {
    const outcomes = enemySet.nodes.map((node) => this.#forecast.outcomesOf(node, move));
    const mayBeSaved = outcomes.some((list) => list.some((outcome) => outcome.saves !== NEVER));
    let odds = 1;
    // Unless something may save the hero first, being killed needs no further search.
    if (!mayBeSaved)
      for (const list of outcomes)
        odds *= list.reduce(
          (sum, outcome) => (outcome.kills === NEVER ? sum + outcome.chance : sum),
          0,
        );
    this.#forecast.steps += outcomes.length;
    if (depth === 1 && !mayBeSaved) return odds;

    const visit = (
      index: number,
      rest: EnemySet,
      chance: number,
      kills: number,
      saves: number,
    ): void => {
      if (odds <= toBeat) return;
      this.#forecast.steps++;
      if (index < outcomes.length) {
        for (const outcome of outcomes[index]) {
          if (outcome.kills !== NEVER && !mayBeSaved) continue;
          const next = outcome.node ? this.#join(rest, outcome.node) : rest;
          visit(
            index + 1,
            next,
            chance * outcome.chance,
            Math.min(kills, outcome.kills),
            Math.min(saves, outcome.saves),
          );
        }
      } else if (kills < saves) odds -= chance;
      else if (saves === NEVER)
        odds -= chance * (1 - this.#best(move.end, rest, depth - 1, mayRide && !move.isRide));
    };
    visit(0, this.#emptySet, 1, NEVER, NEVER);
    return Math.max(odds, 0);
  }

  #join(enemySet: EnemySet, node: EnemyNode): EnemySet {
    let joined = (enemySet.joined ??= new Map<EnemyNode, EnemySet>()).get(node);
    if (!joined) {
      enemySet.joined.set(
        node,
        (joined = { nodes: [...enemySet.nodes, node], joined: undefined, odds: undefined }),
      );
      this.#forecast.steps += 2;
    }
    return joined;
  }
}
