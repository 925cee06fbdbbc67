/** How safe each move is, searched as deep as a fixed number of steps allows. */
import { isDead, isDeadAfter } from '../sim/colours.js';
import { isDeadly } from '../sim/enemy.js';
import type { Disc, QbertState } from '../sim/state.js';
import { TUNING, type Course } from '../sim/tuning.js';
import { Forecast, type EnemyNode } from './forecast.js';
import type { Move } from './moves.js';
import type { Survival } from './survival.js';

export interface Safety {
  /** For each move, the odds of being alive `depth` moves on. */
  readonly odds: readonly number[];
  readonly depth: number;
  /** False when the odds are a product of the odds against a few enemies at a time. */
  readonly exact: boolean;
}

/** What a skill searches, and how hard. */
export interface SafetyConfig {
  /** Tried in turn, for `steps` in all. The estimate gets as many again. */
  readonly depths: readonly number[];
  readonly steps: number;
  /** An exact search shallower than this misses traps that the cheaper estimate still sees. */
  readonly shallowest: number;
  readonly estimateDepth: number;
  /** What one hop of tour is worth in log-odds of survival for each hop searched. */
  readonly hopWeight: number;
  /** The most odds of survival that it gives up for any gain. */
  readonly maxRisk: number;
  /** The forecast for one decision. */
  forecastOf(course: Course): Forecast;
  /** Those that it may ride. */
  discsOf(state: QbertState): readonly Disc[];
  threatsOf(state: QbertState, forecast: Forecast): EnemyNode[];
  /** The groups whose separate odds the estimate multiplies. */
  groupsOf(nodes: readonly EnemyNode[]): EnemyNode[][];
}

/** The search ends at a caught light ball, which is true for as long as the freeze lasts. */
const FREEZE_DEPTH = Math.floor(TUNING.freeze / TUNING.heroHop);

/** The discs whose ride does not spoil the parity. */
export function usableDiscs(state: QbertState): Disc[] {
  return state.discs.filter((disc) => isDead(state) || !isDeadAfter(state, disc));
}

/** Slick changes nobody's odds, and a light ball only those of a hero in danger. */
export function threatsAmong(nodes: readonly EnemyNode[]): EnemyNode[] {
  return nodes.some(({ enemy }) => isDeadly(enemy.kind))
    ? nodes.filter(({ enemy }) => enemy.kind !== 'slick')
    : [];
}

export const BASIC_SAFETY_CONFIG: SafetyConfig = {
  depths: [3, 4, 6, 10, 20],
  steps: 8000,
  shallowest: 4,
  estimateDepth: 5,
  hopWeight: 0.0001,
  maxRisk: 1,
  forecastOf: (course) => new Forecast(course),
  discsOf: usableDiscs,
  threatsOf: (state, forecast) => threatsAmong(forecast.nodesOf(state)),
  groupsOf: (nodes) => nodes.map((node) => [node]),
};

/** Pauses after each search. `forecast.steps` must count this work alone. */
export function* assessSafety(
  survival: Survival,
  moves: readonly Move[],
  nodes: readonly EnemyNode[],
  config: SafetyConfig,
): Generator<void, Safety> {
  const { steps, estimateDepth } = config;
  const deepest = nodes.some(({ enemy }) => enemy.kind === 'light-ball') ? FREEZE_DEPTH : Infinity;
  let safety: Safety = { odds: survival.oddsOf(moves, nodes, 1)!, depth: 1, exact: true };
  for (const depth of config.depths) {
    const odds = depth <= deepest && survival.oddsOf(moves, nodes, depth, steps);
    yield;
    if (!odds) break;
    safety = { odds, depth, exact: true };
  }
  if (safety.depth >= Math.min(config.shallowest, deepest)) return safety;

  let product = moves.map(() => 1);
  for (const group of config.groupsOf(nodes)) {
    const odds = survival.oddsOf(moves, group, estimateDepth, 2 * steps);
    if (!odds) return safety;
    product = product.map((each, move) => each * odds[move]);
    yield;
  }
  const odds = safety.odds.map((known, move) => Math.min(known, product[move]));
  return { odds, depth: estimateDepth, exact: false };
}
