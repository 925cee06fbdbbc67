/** Plays a replay, and holds it against its board and its ticket. */
import type { ReplayError, Verified } from 'arcade-elements/headless';
import type { Board } from './board.js';
import { OPTION_NAMES, type RunOptions } from './games.js';
import { Refusal } from './refusal.js';

const TICKS_A_SECOND = 60;
const GRACE_SECONDS = 2;

/** The replay alone, so that nothing pasted around it is stored and served. */
export function bareReplay(pasted: string): string {
  const unwrapped = pasted.replace(/[\s>\p{Cf}]+/gu, '');
  return unwrapped.match(/ArcR[\w-]*/g)?.at(-1) ?? unwrapped;
}

/** By name, since a host's own game may come with another copy of the class. */
function isReplayError(error: unknown): error is ReplayError {
  return (error as Error)?.name === 'ReplayError';
}

function play(board: Board, replay: string, ticketSeconds: number): Verified {
  const seconds = Math.min(board.longestSeconds, ticketSeconds + GRACE_SECONDS);
  try {
    return board.game.verify(replay, { maxTicks: Math.max(seconds, 0) * TICKS_A_SECOND });
  } catch (error) {
    if (!isReplayError(error)) throw error;
    if (error.code === 'too-long' && seconds < board.longestSeconds)
      throw new Refusal('too-soon', 'This run is longer than its ticket is old.');
    throw new Refusal(error.code, error.message);
  }
}

/** The score of a run that may be ranked. `ticketSeconds` is the ticket's age. */
export function scoreOf(
  replay: string,
  board: Board,
  options: RunOptions,
  ticketSeconds: number,
): number {
  const run = play(board, replay, ticketSeconds);
  const wanted = { ...options, rules: board.rules, ...(board.takesAnySeed && { seed: run.seed }) };
  const other = ['rules' as const, ...OPTION_NAMES].find((name) => run[name] !== wanted[name]);
  if (other) throw new Refusal('other-options', `This run's ${other} is not the ticket's.`);
  if (run.player !== 'human') throw new Refusal('not-human', 'An AI has played in this run.');
  return run.score;
}
