/** A round is a run with a time limit, or with other lives or levels than the game's own. */
import type { RunOptionValues } from '../../core/game.js';
import { foldText } from '../../core/hash.js';
import { optionTable, ROUND_OPTIONS } from '../../core/options.js';
import { ticksLeft, type RunState, type SimRules } from '../../core/sim.js';
import { TICKS_PER_SECOND } from '../../core/time.js';

/** The last seconds, which are seen and heard. */
export const COUNTDOWN = 10;

/** What sets a round apart, as it stands in the key of its record. A plain run has nothing. */
export function roundMarks(options: RunOptionValues, sim: SimRules<RunState>): string[] {
  const table = optionTable(sim);
  return (Object.keys(ROUND_OPTIONS) as (keyof typeof ROUND_OPTIONS)[])
    .filter((name) => options[name] !== table[name].usual)
    .map((name) => {
      const value = options[name];
      return `${ROUND_OPTIONS[name]}=${typeof value === 'string' ? foldText(0, value) >>> 0 : value}`;
    });
}

export function isRound(options: RunOptionValues, sim: SimRules<RunState>): boolean {
  return roundMarks(options, sim).length > 0;
}

export function secondsLeft(state: RunState): number | null {
  return state.timeLimit === null ? null : Math.ceil(ticksLeft(state) / TICKS_PER_SECOND);
}

export function isCountingDown(state: RunState): boolean {
  return !state.over && ticksLeft(state) < COUNTDOWN * TICKS_PER_SECOND;
}

/** Whether the tick just played was the first of one of the last seconds. */
export function hasCounted(state: RunState): boolean {
  return isCountingDown(state) && state.tick % TICKS_PER_SECOND === 1;
}
