/** A round is a run with a time limit, or with other lives or levels than the game's own. */
import { foldText } from '../../core/hash.js';
import { ticksLeft, type RunState, type SimRules } from '../../core/sim.js';
import { TICKS_PER_SECOND } from '../../core/time.js';

/** The last seconds, which are seen and heard. */
export const COUNTDOWN = 10;

type RoundOptions = Pick<RunState, 'timeLimit' | 'startLives' | 'levels'>;

/** What sets a round apart, as it stands in the key of its record. A plain run has nothing. */
export function roundMarks(
  { timeLimit, startLives, levels }: RoundOptions,
  sim: SimRules<RunState>,
): string[] {
  return [
    ...(timeLimit === null ? [] : [`time=${timeLimit}`]),
    ...(startLives === sim.lives ? [] : [`lives=${startLives}`]),
    ...(levels ? [`levels=${foldText(0, levels) >>> 0}`] : []),
  ];
}

export function isRound(options: RoundOptions, sim: SimRules<RunState>): boolean {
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
