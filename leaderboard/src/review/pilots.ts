/** Tells whether one of a game's own pilots played a run, or a long stretch of it. */
import type { Input, Pilot, ReplayClaims, Run, Skill } from 'arcade-elements/headless';
import { optionsOf, type Rules } from '../games.js';
import { BUTTONS, placeIn } from './inputs.js';

const SKILLS: readonly Skill[] = ['expert', 'basic'];
/** In ticks, and less than a person needs to react. Each delay up to this is tried by itself. */
const LONGEST_DELAY = 8;
/** In ticks. Without it, one sweep of a pointer would count as dozens of moves. */
const MOVE_GAP = 10;
/** A move that is the pilot's adds one to the evidence, and any other takes away this much. */
const MISS_COST = 3;
export const ENOUGH_EVIDENCE = 40;
const SHORTEST_STRETCH = 15 * 60;

/** Some moves in a row, and how many of them a pilot made too. `from` and `to` are ticks. */
export interface Stretch {
  skill: Skill;
  delay: number;
  from: number;
  to: number;
  moves: number;
  matches: number;
}

export const evidenceOf = ({ moves, matches }: Stretch): number =>
  matches - MISS_COST * (moves - matches);

/**
 * The ticks on which the player chose something new. Letting go and pressing the same again do
 * not count, since pointer steering times those just as a pilot does.
 */
function movesOf(claims: ReplayClaims): Set<number> {
  const moves = new Set<number>();
  let [tick, last, lastMove] = [0, 0, -Infinity];
  for (const [input, ticks] of claims.inputs()) {
    const choice = (input & BUTTONS) | placeIn(input);
    if (choice && choice !== last && tick - lastMove >= MOVE_GAP) moves.add((lastMove = tick));
    last = choice || last;
    tick += ticks;
  }
  return moves;
}

/** Asks one pilot on every tick, and keeps for each delay the best stretch that ends now. */
class Comparison {
  readonly #skill: Skill;
  readonly #pilot: Pilot;
  /** What it would have pressed, newest first. */
  readonly #advice: (Input | undefined)[] = [];
  readonly #stretches: (Stretch | undefined)[] = [];
  #place = 0;

  constructor(skill: Skill, pilot: Pilot) {
    this.#skill = skill;
    this.#pilot = pilot;
  }

  ask(run: Run): void {
    this.#advice.unshift(this.#adviceFor(run));
    this.#advice.length = LONGEST_DELAY + 2;
  }

  /** Counts a move, and gives the stretches that go on. */
  count(tick: number, input: Input): Stretch[] {
    const choice = (input & BUTTONS) | (this.#place && placeIn(input));
    for (let delay = 0; delay <= LONGEST_DELAY; delay++) {
      // The pilot must change on that very tick, or a person who is merely late would match.
      const isMatch = this.#advice[delay] === choice && this.#advice[delay + 1] !== choice;
      const before = this.#stretches[delay];
      const stretch = {
        skill: this.#skill,
        delay,
        from: before?.from ?? tick,
        to: tick,
        moves: (before?.moves ?? 0) + 1,
        matches: (before?.matches ?? 0) + Number(isMatch),
      };
      this.#stretches[delay] = evidenceOf(stretch) > 0 ? stretch : undefined;
    }
    return this.#stretches.filter((stretch) => stretch !== undefined);
  }

  #adviceFor(run: Run): Input | undefined {
    try {
      const input = this.#pilot.act(run);
      // A replay has the pointer's place on every tick, and a pilot need only say when it moves.
      this.#place = placeIn(input) || this.#place;
      return (input & BUTTONS) | this.#place;
    } catch {
      // A host's pilot may fail in a state that it would never have got into by itself.
      return undefined;
    }
  }
}

function comparisonsFor(game: Rules): Comparison[] {
  return SKILLS.flatMap((skill) => {
    try {
      return new Comparison(skill, game.pilot({ skill }));
    } catch {
      // That is how a game says that it has no such pilot.
      return [];
    }
  });
}

/** Plays the run, and gives for each tick the stretches that end with a move on it. */
export function* stretchesOf(game: Rules, claims: ReplayClaims): Generator<Stretch[], void> {
  const comparisons = comparisonsFor(game);
  const moves = movesOf(claims);
  if (comparisons.length === 0 || moves.size < ENOUGH_EVIDENCE) return;
  const run = game.start({ ...optionsOf(claims), rules: claims.rules });
  for (const [input, ticks] of claims.inputs()) {
    for (let left = ticks; left > 0; left--) {
      if (run.over || moves.size === 0) return;
      for (const comparison of comparisons) comparison.ask(run);
      yield moves.delete(run.tick)
        ? comparisons.flatMap((each) => each.count(run.tick, input))
        : [];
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

/** Yields on every tick. Returns why the run should be held, as soon as that is certain. */
export function* compareWithPilots(
  game: Rules,
  claims: ReplayClaims,
): Generator<void, string | undefined> {
  for (const stretches of stretchesOf(game, claims)) {
    const found = stretches.find(
      (each) => evidenceOf(each) >= ENOUGH_EVIDENCE && each.to - each.from >= SHORTEST_STRETCH,
    );
    if (found) return reasonFor(found);
    yield;
  }
  return undefined;
}
