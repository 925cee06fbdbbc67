/** Looks past every telegraph for a way to stay unhurt. */
import type { Input } from '../../../../core/input.js';
import { isAttacking } from '../../sim/critter.js';
import type { DigState } from '../../sim/state.js';
import { atPace } from '../../sim/tuning.js';
import { allMoves, afterMove } from '../moves.js';

/** In ticks: past the end of the longest telegraph and its attack, at the standard pace. */
const HORIZON = 100;
/** Moves tried for one answer. What was not searched never counts as safe. */
const BUDGET = 150;

function isFreeOfThreats({ critters, rocks }: DigState): boolean {
  return !critters.some(isAttacking) && rocks.every(({ state }) => state === 'resting');
}

/** Whether, after this move, some series of moves outlasts all that threatens. */
export function isSafe(state: DigState, move: Input): boolean {
  const horizon = state.tick + atPace(HORIZON, state.pace);
  let budget = BUDGET;
  function outlasts(before: DigState, tried: Input): boolean {
    if (budget-- <= 0) return false;
    const after = afterMove(before, tried);
    if (after.phase !== 'playing') return after.phase !== 'hurt';
    if (isFreeOfThreats(after) || after.tick >= horizon) return true;
    // Only moves that the planner will be offered there count. Carrying on is tried first,
    // because turning round takes time.
    return allMoves(after)
      .sort((a, b) => Number(b === tried) - Number(a === tried))
      .some((following) => outlasts(after, following));
  }
  return outlasts(state, move);
}
