/** Checks a game's definition, in any test runner. */
import type { Run } from '../core/game.js';
import type { Input } from '../core/input.js';
import { below, pick, randomFrom } from '../core/random.js';
import { partsOf, type OwnGame } from './define-game.js';
import { checkFields, optional, whole } from './definition.js';
import { guarded } from './guards.js';

const PRESSES = [0, 1, 2, 4, 8, 16, 1 | 16, 2 | 16, 4 | 16, 8 | 16, 1 | 4, 2 | 8];
const TICKS_BETWEEN_CLONES = 37;
const OUTSIDE = 'Keep all that changes inside the state';

/** A tick's input, and all that came of it. */
interface Moment {
  input: Input;
  outcome: string;
}

function fail(run: Pick<Run, 'tick' | 'seed'>, cause: string, error?: unknown): never {
  throw new Error(`At tick ${run.tick} of seed "${run.seed}": ${cause}.`, { cause: error });
}

function attempt<Result>(run: Pick<Run, 'tick' | 'seed'>, play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    return fail(run, String((error as Error)?.message ?? error).replace(/\.$/, ''), error);
  }
}

function outcomeOf(run: Run, input: Input): string {
  return attempt(run, () => JSON.stringify(run.step(input)) + run.hash());
}

function chance(seed: string): (run: Run) => Input {
  const random = randomFrom(seed, 'presses');
  let held = 0;
  return () => (below(random, 12) === 0 ? (held = pick(random, PRESSES)) : held);
}

/** Plays a run undisturbed, and checks its points and its replay. */
function record(
  game: OwnGame,
  start: () => Run,
  nextInput: (run: Run) => Input,
  ticks: number,
): Moment[] {
  const run = start();
  const moments: Moment[] = [];
  let points = 0;
  while (!run.over && run.tick < ticks) {
    const input = attempt(run, () => nextInput(run));
    // Only the rules are guarded. A pilot may use chance, since a replay holds its inputs.
    const events = attempt(run, () => guarded(() => run.step(input)));
    moments.push({ input, outcome: JSON.stringify(events) + attempt(run, () => run.hash()) });
    for (const event of events) if (event.type === 'score') points += event.points;
    if (points !== run.score)
      fail(run, `the awards add up to ${points}, but the score is ${run.score}`);
  }
  repeat(start, moments);
  attempt(run, () => game.verify(run.exportReplay()));
  return moments;
}

function follow(run: Run, { input, outcome }: Moment, cause: string): void {
  if (outcomeOf(run, input) !== outcome) fail(run, cause);
}

function repeat(start: () => Run, moments: readonly Moment[]): void {
  const run = start();
  for (const moment of moments) follow(run, moment, `the same inputs gave another run. ${OUTSIDE}`);
}

/** State that lies outside, or that copies share, shows only while another run plays too. */
function disturb(start: () => Run, moments: readonly Moment[]): void {
  const [run, other, mash] = [start(), start(), chance('other')];
  for (const moment of moments) {
    outcomeOf(other, mash(other));
    follow(run, moment, `another run has changed this one. ${OUTSIDE}`);
  }
}

function branch(start: () => Run, moments: readonly Moment[]): void {
  let run = start();
  const mash = chance('clone');
  for (const [tick, moment] of moments.entries()) {
    if (tick % TICKS_BETWEEN_CLONES === 0) {
      const [original, before] = [run, run.hash()];
      run = attempt(run, () => original.clone());
      if (run.hash() !== before) fail(run, 'a clone differs from its original');
      for (let step = 0; step < TICKS_BETWEEN_CLONES; step++) outcomeOf(original, mash(original));
      if (run.hash() !== before) fail(run, 'a clone shares some of its state with its original');
    }
    follow(run, moment, `a clone went another way. ${OUTSIDE}, as plain data`);
  }
}

/**
 * Plays `runs` seeds for up to `ticks` each, by chance and by the pilot if there is one. Throws an
 * error that names the tick and the cause if a replay of the game could not be trusted.
 */
export function checkGame(
  game: OwnGame<unknown, unknown>,
  options: { runs?: number; ticks?: number } = {},
): void {
  const { hasPilot } = partsOf(game, 'checkGame');
  checkFields('checkGame: ', options, { runs: optional(whole(1)), ticks: optional(whole(1)) });
  const { runs = 6, ticks = 1800 } = options;
  for (let index = 0; index < runs; index++) {
    const seed = `check-${index + 1}`;
    const pace = index % 3 === 2 ? 'relaxed' : 'standard';
    const start = (): Run =>
      attempt({ tick: 0, seed }, () => guarded(() => game.start({ seed, pace })));
    const pilot = hasPilot && index % 2 === 1 && game.pilot();
    const moments = record(game, start, pilot ? (run) => pilot.act(run) : chance(seed), ticks);
    disturb(start, moments);
    branch(start, moments);
  }
}
