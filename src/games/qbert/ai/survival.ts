/** Memoised expectimax: the odds of staying alive for some hops, against the enemies now on the board. */
import type { Disc, Hero } from '../sim/state.js';
import { NEVER, type Foe, type Forecast } from './forecast.js';
import { movesFrom, stanceOf, type Move } from './moves.js';

/** A set of foes. Equal sets are the same object, which holds what is known about it. */
interface Crowd {
  readonly foes: readonly Foe[];
  joined?: Map<Foe, Crowd>;
  odds?: Map<number, number>;
}

const DEEPEST = 20;

export class Survival {
  readonly #forecast: Forecast;
  readonly #nobody: Crowd = { foes: [], joined: undefined, odds: undefined };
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
    foes: readonly Foe[],
    depth: number,
    budget = Infinity,
  ): number[] | null {
    this.#budget = budget;
    const crowd = foes.reduce((crowd, foe) => this.#join(crowd, foe), this.#nobody);
    const odds = moves.map((move) => this.#after(move, crowd, depth, true, 0));
    return this.#forecast.steps > budget ? null : odds;
  }

  #best(hero: Hero, crowd: Crowd, depth: number, mayRide: boolean): number {
    if (depth === 0 || crowd.foes.length === 0) return 1;
    const stance = stanceOf(hero) * 2 + Number(mayRide);
    const key = stance * (DEEPEST + 1) + depth;
    const known = (crowd.odds ??= new Map<number, number>()).get(key);
    if (known !== undefined) return known;

    let moves = this.#moves.get(stance);
    if (!moves) this.#moves.set(stance, (moves = movesFrom(hero, mayRide ? this.#discs : [])));
    let best = 0;
    for (let i = 0; i < moves.length && best < 1; i++) {
      if (this.#forecast.steps > this.#budget) return 0;
      best = Math.max(best, this.#after(moves[i], crowd, depth, mayRide, best));
    }
    if (this.#forecast.steps <= this.#budget) crowd.odds.set(key, best);
    return best;
  }

  /** The odds with this move first. It gives up, and returns less, once they cannot pass `toBeat`. */
  #after(move: Move, crowd: Crowd, depth: number, mayRide: boolean, toBeat: number): number {
    const fates = crowd.foes.map((foe) => this.#forecast.fatesOf(foe, move));
    const mayBeSaved = fates.some((list) => list.some((fate) => fate.saves !== NEVER));
    let odds = 1;
    // Unless something may save the hero first, being killed needs no further search.
    if (!mayBeSaved)
      for (const list of fates)
        odds *= list.reduce((sum, fate) => (fate.kills === NEVER ? sum + fate.chance : sum), 0);
    this.#forecast.steps += fates.length;
    if (depth === 1 && !mayBeSaved) return odds;

    const visit = (
      index: number,
      rest: Crowd,
      chance: number,
      kills: number,
      saves: number,
    ): void => {
      if (odds <= toBeat) return;
      this.#forecast.steps++;
      if (index < fates.length) {
        for (const fate of fates[index]) {
          if (fate.kills !== NEVER && !mayBeSaved) continue;
          const next = fate.foe ? this.#join(rest, fate.foe) : rest;
          visit(
            index + 1,
            next,
            chance * fate.chance,
            Math.min(kills, fate.kills),
            Math.min(saves, fate.saves),
          );
        }
      } else if (kills < saves) odds -= chance;
      else if (saves === NEVER)
        odds -= chance * (1 - this.#best(move.end, rest, depth - 1, mayRide && !move.isRide));
    };
    visit(0, this.#nobody, 1, NEVER, NEVER);
    return Math.max(odds, 0);
  }

  #join(crowd: Crowd, foe: Foe): Crowd {
    let joined = (crowd.joined ??= new Map<Foe, Crowd>()).get(foe);
    if (!joined) {
      crowd.joined.set(
        foe,
        (joined = { foes: [...crowd.foes, foe], joined: undefined, odds: undefined }),
      );
      this.#forecast.steps += 2;
    }
    return joined;
  }
}
