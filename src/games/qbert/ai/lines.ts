/** Lines of play against Coily alone. He tosses no coin, so a line says exactly what will happen. */
import { fold } from '../../../core/hash.js';
import type { Hero, QbertState } from '../sim/state.js';
import type { Colour, ColourRule } from '../sim/tuning.js';
import { NEVER, type EnemyNode, type Forecast } from './forecast.js';
import { movesFrom, type Move } from './moves.js';
import { workLeft } from './work-left.js';

/** A position, and the way to it. */
export interface Line {
  readonly cubes: readonly Colour[];
  readonly hero: Hero;
  readonly coily: EnemyNode | null;
  readonly move: Move | null;
  readonly before: Line | null;
  readonly length: number;
  /** The guess at the hops left; 0 once the board is finished. */
  readonly work: number;
}

export function cubesAfter(
  rule: ColourRule,
  before: readonly Colour[],
  { heading, end }: Move,
): Colour[] {
  const cubes = before.slice();
  if (heading !== null) cubes[end.cube] = rule.after[cubes[end.cube]];
  return cubes;
}

export function coilyOf(state: QbertState, forecast: Forecast): EnemyNode | null {
  return forecast.nodesOf(state).find(({ enemy }) => enemy.kind === 'coily') ?? null;
}

/** Every position of a line after `start`, in order. */
export function stepsOf(line: Line, start: Line | null): Line[] {
  const steps: Line[] = [];
  for (let step: Line | null = line; step && step !== start; step = step.before) steps.push(step);
  return steps.reverse();
}

export function landingsOf(steps: readonly Line[]): number[] {
  return steps.flatMap(({ move, hero }) => (move?.heading === null ? [] : hero.cube));
}

export class Lines {
  readonly #rule: ColourRule;
  readonly #forecast: Forecast;

  constructor(rule: ColourRule, forecast: Forecast) {
    this.#rule = rule;
    this.#forecast = forecast;
  }

  from(state: QbertState): Line {
    const coily = coilyOf(state, this.#forecast);
    return {
      cubes: state.cubes,
      hero: state.hero,
      coily,
      move: null,
      before: null,
      length: 0,
      work: Infinity,
    };
  }

  /** The line one move longer, or `null` if Coily ends it. */
  extend(before: Line, move: Move): Line | null {
    const outcome = before.coily && this.#forecast.outcomesOf(before.coily, move)[0];
    if (outcome && outcome.kills !== NEVER) return null;
    const cubes = cubesAfter(this.#rule, before.cubes, move);
    const work = workLeft(this.#rule, cubes, move.end.cube);
    return {
      cubes,
      hero: move.end,
      coily: outcome && outcome.node,
      move,
      before,
      length: before.length + 1,
      work,
    };
  }

  /** Every line one move longer. */
  branch(line: Line): Line[] {
    const branches: Line[] = [];
    for (const move of movesFrom(line.hero, [])) {
      const next = (move.heading !== null || line.coily) && this.extend(line, move);
      if (next) branches.push(next);
    }
    return branches;
  }

  /**
   * A beam search for the line of `length` moves that leaves the least work, or the first that
   * finishes. It yields after each position, so that it can be spread over many ticks.
   */
  *best(start: Line, length: number, width: number): Search {
    let beam = [start];
    while (beam.length > 0 && beam[0].work > 0 && beam[0].length < length) {
      const found = new Map<number, Line>();
      for (const line of beam) {
        for (const next of this.branch(line)) {
          found.set(
            next.cubes.reduce<number>(fold, next.hero.cube * 32 + (next.coily?.enemy.cube ?? 31)) >>
              2,
            next,
          );
        }
        yield;
      }
      beam = [...found.values()].sort((a, b) => a.work - b.work).slice(0, width);
    }
    return beam[0] ?? null;
  }
}

export type Search = Generator<void, Line | null>;

export function finish(search: Search): Line | null {
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
