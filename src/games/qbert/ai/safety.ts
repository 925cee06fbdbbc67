/** How safe each move is, searched as deep as a fixed number of steps allows. */
import { isDead, isDeadAfter } from '../sim/colours.js';
import { isDeadly } from '../sim/enemy.js';
import type { Disc, QbertState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import type { Foe, Forecast } from './forecast.js';
import type { Move } from './moves.js';
import { Survival } from './survival.js';

export interface Safety {
  /** For each move, the odds of being alive `depth` moves on. */
  readonly odds: readonly number[];
  readonly depth: number;
  /** False when the odds are a product of each enemy's separate odds. */
  readonly exact: boolean;
}

const DEPTHS = [3, 4, 6, 10, 20];
const STEP_BUDGET = 8000;
/** An exact search shallower than this misses traps that the cheaper estimate still sees. */
const SHALLOWEST = 4;
const ESTIMATE_DEPTH = 5;
/** The search ends at a caught light ball, which is true for as long as the freeze lasts. */
const FREEZE_DEPTH = Math.floor(TUNING.freeze / TUNING.heroHop);

/** The discs whose ride does not spoil the parity. */
export function usableDiscs(state: QbertState): Disc[] {
  return state.discs.filter((disc) => isDead(state) || !isDeadAfter(state, disc));
}

/** Slick changes nobody's odds, and a light ball only those of a hero in danger. */
export function threatsAmong(foes: readonly Foe[]): Foe[] {
  return foes.some(({ enemy }) => isDeadly(enemy.kind))
    ? foes.filter(({ enemy }) => enemy.kind !== 'slick')
    : [];
}

export function assessSafety(
  state: QbertState,
  moves: readonly Move[],
  forecast: Forecast,
): Safety {
  const foes = threatsAmong(forecast.foesOf(state));
  const survival = new Survival(forecast, usableDiscs(state));
  const deepest = foes.some(({ enemy }) => enemy.kind === 'light-ball') ? FREEZE_DEPTH : Infinity;
  let safety: Safety = { odds: survival.oddsOf(moves, foes, 1)!, depth: 1, exact: true };
  for (const depth of DEPTHS) {
    const odds = depth <= deepest && survival.oddsOf(moves, foes, depth, STEP_BUDGET);
    if (!odds) break;
    safety = { odds, depth, exact: true };
  }
  if (safety.depth >= SHALLOWEST) return safety;

  const separate = foes.map((foe) => survival.oddsOf(moves, [foe], ESTIMATE_DEPTH)!);
  const odds = safety.odds.map((known, move) =>
    Math.min(
      known,
      separate.reduce((product, each) => product * each[move], 1),
    ),
  );
  return { odds, depth: ESTIMATE_DEPTH, exact: false };
}
