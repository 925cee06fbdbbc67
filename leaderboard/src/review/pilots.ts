/** Tells whether one of a game's own pilots played a run, or a long stretch of it. */
import type { Input, ReplayClaims, Rival } from 'arcade-elements/headless';
import { optionsOf, type Rules } from '../games.js';
import { Comparison, evidenceOf, type Stretch } from './comparison.js';
import { choiceIn, inputOfSeat } from './inputs.js';

/** In ticks. Without it, one sweep of a pointer would count as dozens of moves. */
const MOVE_GAP = 10;
/** As many matches in a row, or more with some misses among them. */
export const ENOUGH_EVIDENCE = 30;
const SHORTEST_STRETCH = 15 * 60;
const LONGEST_GAP = 2;
/** A run with fewer breaks has dropped too few ticks to matter. */
const MANY_BREAKS = 8;

/** How things stand after a move. */
interface Standing {
  stretches: Stretch[];
  movesLeft: number;
}

/** The ticks of a run that matter. */
interface Ticks {
  /** The player chose something new. */
  moves: Set<number>;
  /** The player had let go, and pressed the same again. */
  repeats: Set<number>;
  /** Nothing was pressed, for only a tick or two. */
  gaps: Set<number>;
  /** How many gaps lie in the middle of one press, as those of dropped ticks do. */
  breaks: number;
}

function ticksOf(claims: ReplayClaims, seat: number): Ticks {
  const found: Ticks = { moves: new Set(), repeats: new Set(), gaps: new Set(), breaks: 0 };
  let [tick, last, lastMove, released] = [0, 0, -Infinity, 0];
  for (const [input, ticks] of claims.inputs()) {
    const choice = choiceIn(inputOfSeat(input, seat, claims.players));
    if (choice) {
      const rest = tick - released;
      if (choice !== last && tick - lastMove >= MOVE_GAP) found.moves.add((lastMove = tick));
      if (rest <= LONGEST_GAP) for (let gap = released; gap < tick; gap++) found.gaps.add(gap);
      else if (choice === last) found.repeats.add(tick);
      if (choice === last && rest > 0 && rest <= LONGEST_GAP) found.breaks++;
      [last, released] = [choice, tick + ticks];
    }
    tick += ticks;
  }
  return found;
}

function comparisonsFor(game: Rules, { gaps, breaks }: Ticks, seat: number): Comparison[] {
  const kinds: [Rival, ReadonlySet<number>?][] = [['expert'], ['basic'], ['rookie']];
  // A pilot that misses a tick plans afresh, and so plays otherwise than one that is overruled.
  if (breaks >= MANY_BREAKS) kinds.push(['expert', gaps], ['basic', gaps]);
  return kinds.flatMap(([skill, unasked]) => {
    try {
      return new Comparison(skill, game.pilot({ skill, seat }), unasked);
    } catch {
      // That is how a game says that it has no such pilot.
      return [];
    }
  });
}

/** Plays the run as far as its last move. Yields on every tick, with a standing if it has a move. */
export function* standingsOf(
  game: Rules,
  claims: ReplayClaims,
  seat = 0,
): Generator<Standing | undefined, void> {
  const found = ticksOf(claims, seat);
  const { moves, repeats } = found;
  const comparisons = comparisonsFor(game, found, seat);
  if (comparisons.length === 0 || moves.size < ENOUGH_EVIDENCE) return;
  const run = game.start({ ...optionsOf(claims), rules: claims.rules });
  const count = (input: Input): Standing => ({
    stretches: comparisons.flatMap((each) => each.count(run.tick, input, repeats.has(run.tick))),
    movesLeft: moves.size,
  });
  for (const [input, ticks] of claims.inputs()) {
    const own = inputOfSeat(input, seat, claims.players);
    for (let left = ticks; left > 0; left--) {
      if (run.over || moves.size === 0) return;
      for (const comparison of comparisons) comparison.follow(run, own);
      yield moves.delete(run.tick) || repeats.has(run.tick) ? count(own) : undefined;
      run.step(input);
    }
  }
}

function clockOf(tick: number): string {
  const seconds = Math.floor(tick / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function reasonFor({ skill, delay, from, to, moves, matches }: Stretch): string {
  const share = Math.round((100 * matches) / moves);
  const late = delay === 0 ? '' : `, ${delay} ${delay === 1 ? 'tick' : 'ticks'} late`;
  return `${share}% of its ${moves} moves from ${clockOf(from)} to ${clockOf(to)} are the ${skill} pilot's${late}.`;
}

const isEnough = (stretch: Stretch): boolean =>
  evidenceOf(stretch) >= ENOUGH_EVIDENCE && stretch.to - stretch.from >= SHORTEST_STRETCH;

function* compareSeat(
  game: Rules,
  claims: ReplayClaims,
  seat: number,
): Generator<void, string | undefined> {
  for (const standing of standingsOf(game, claims, seat)) {
    if (standing) {
      const { stretches, movesLeft } = standing;
      const found = stretches.find(isEnough);
      if (found) return reasonFor(found);
      if (Math.max(0, ...stretches.map(evidenceOf)) + movesLeft < ENOUGH_EVIDENCE) break;
    }
    yield;
  }
  return undefined;
}

/** Yields on every tick, and stops once it is certain. Returns why the run should be held, if it should. */
export function* compareWithPilots(
  game: Rules,
  claims: ReplayClaims,
): Generator<void, string | undefined> {
  for (let seat = 0; seat < claims.players; seat++) {
    const reason = yield* compareSeat(game, claims, seat);
    if (reason) return claims.players > 1 ? `Player ${seat + 1}: ${reason}` : reason;
  }
  return undefined;
}
