import { PACES, type StartOptions } from './game.js';
import type { RunOptions, RunState, SimRules } from './sim.js';

/** No replay of a built-in game was ever recorded under rules 1. */
const FIRST_KEPT_RULES = 2;
export const MOST_LIVES = 9;
/** In seconds. */
export const TIME_LIMITS = { least: 10, most: 3600 } as const;

/** A value as an error message should quote it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

export function badOption(name: string, value: unknown, allowed: string): RangeError {
  return new RangeError(`${name} must be ${allowed}, not ${describe(value)}.`);
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw badOption(
    name,
    value,
    most > least ? `a whole number from ${least} to ${most}` : `${least}`,
  );
}

export function checkStartOptions(
  options: StartOptions | undefined,
  sim: SimRules<RunState>,
): Required<RunOptions> {
  const { rules: newest, lastStartStage, lives } = sim;
  const {
    rules = newest,
    seed,
    pace = 'standard',
    startStage = 1,
    startLives = lives,
    timeLimit = null,
    levels = null,
  } = options ?? {};
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw badOption('seed', seed, 'a text or a finite number');
  }
  if (!PACES.includes(pace)) throw badOption('pace', pace, PACES.join(' or '));
  checkWhole('rules', rules, Math.min(sim.firstRules ?? FIRST_KEPT_RULES, newest), newest);
  checkWhole('startStage', startStage, 1, lastStartStage);
  checkWhole('startLives', startLives, 1, MOST_LIVES);
  if (timeLimit !== null) checkWhole('timeLimit', timeLimit, TIME_LIMITS.least, TIME_LIMITS.most);
  return {
    rules,
    seed: String(seed),
    pace,
    startStage,
    startLives,
    timeLimit,
    levels: checkLevels(levels, sim),
  };
}

export function checkLevels(
  levels: unknown,
  sim: Pick<SimRules<RunState>, 'readLevels'>,
): string | null {
  if (levels === null) return null;
  if (!sim.readLevels) throw new RangeError('levels must be null, since this game plays its own.');
  if (typeof levels !== 'string') throw badOption('levels', levels, 'a text');
  return sim.readLevels(levels);
}
