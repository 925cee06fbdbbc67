/** Checks a game's definition, in any test runner. */
import * as v from 'valibot';
import type { Run } from '../core/game.js';
import { pointerAt, type Input, type PointerSize } from '../core/input.js';
import { below, pick, randomFrom } from '../core/random.js';
import { internalsOf, type OwnGame } from './define-game.js';
import { checkFields, wholeNumber } from './checks.js';
import { withoutRandomOrClock } from './guards.js';

const INPUTS = [0, 1, 2, 4, 8, 16, 1 | 16, 2 | 16, 4 | 16, 8 | 16, 1 | 4, 2 | 8];
const TICKS_BETWEEN_CLONES = 37;
const STATE_ADVICE = 'Keep all that changes inside the state';

/** A tick's input, and all that came of it. */
interface RecordedTick {
  input: Input;
  outcome: string;
}

function fail(run: Pick<Run, 'tick' | 'seed'>, cause: string, error?: unknown): never {
  throw new Error(`At tick ${run.tick} of seed "${run.seed}": ${cause}.`, { cause: error });
}

function reportingTick<Result>(run: Pick<Run, 'tick' | 'seed'>, play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    return fail(run, String((error as Error)?.message ?? error).replace(/\.$/, ''), error);
  }
}

function outcomeOf(run: Run, input: Input): string {
  return reportingTick(run, () => JSON.stringify(run.step(input)) + run.hash());
}

/** A pointer that glides, rests and jumps, and often reaches the edges. */
function randomPlaces(seed: string, { width, height }: PointerSize): () => Input {
  const random = randomFrom(seed, 'places');
  const along = (side: number): number => (1.2 * below(random, side + 1) - 0.1 * side) | 0;
  let [x, y, toX, toY, share] = [0, 0, 0, 0, 0];
  return () => {
    if (below(random, 20) === 0)
      [toX, toY, share] = [along(width), along(height), pick(random, [0, 0.05, 0.2, 1])];
    return share && pointerAt((x += share * (toX - x)), (y += share * (toY - y)));
  };
}

function randomInputs(game: OwnGame, seed: string): (run: Run) => Input {
  const random = randomFrom(seed, 'presses');
  const { pointer } = internalsOf(game, 'checkGame').sim;
  const nextPlace = pointer ? randomPlaces(seed, pointer) : () => 0;
  let held = 0;
  return () => nextPlace() | (below(random, 12) === 0 ? (held = pick(random, INPUTS)) : held);
}

/** Plays a run undisturbed, and checks its points and its replay. */
function record(
  game: OwnGame,
  start: () => Run,
  nextInput: (run: Run) => Input,
  ticks: number,
): RecordedTick[] {
  const run = start();
  const recording: RecordedTick[] = [];
  let points = 0;
  while (!run.over && run.tick < ticks) {
    const input = reportingTick(run, () => nextInput(run));
    // Only the rules are guarded. A pilot may use random numbers, since a replay holds its inputs.
    const events = reportingTick(run, () => withoutRandomOrClock(() => run.step(input)));
    recording.push({
      input,
      outcome: JSON.stringify(events) + reportingTick(run, () => run.hash()),
    });
    for (const event of events) if (event.type === 'score') points += event.points;
    if (points !== run.score)
      fail(run, `the awards add up to ${points}, but the score is ${run.score}`);
  }
  checkRepeatable(start, recording);
  reportingTick(run, () => game.verify(run.exportReplay()));
  return recording;
}

function checkTick(run: Run, { input, outcome }: RecordedTick, cause: string): void {
  if (outcomeOf(run, input) !== outcome) fail(run, cause);
}

function checkRepeatable(start: () => Run, recording: readonly RecordedTick[]): void {
  const run = start();
  for (const recorded of recording)
    checkTick(run, recorded, `the same inputs gave another run. ${STATE_ADVICE}`);
}

/** State that lies outside, or that copies share, shows only while another run plays too. */
function checkRunsIndependent(
  game: OwnGame,
  start: () => Run,
  recording: readonly RecordedTick[],
): void {
  const [run, other, nextInput] = [start(), start(), randomInputs(game, 'other')];
  for (const recorded of recording) {
    outcomeOf(other, nextInput(other));
    checkTick(run, recorded, `another run has changed this one. ${STATE_ADVICE}`);
  }
}

function checkClones(game: OwnGame, start: () => Run, recording: readonly RecordedTick[]): void {
  let run = start();
  const nextInput = randomInputs(game, 'clone');
  for (const [tick, recorded] of recording.entries()) {
    if (tick % TICKS_BETWEEN_CLONES === 0) {
      const [original, before] = [run, run.hash()];
      run = reportingTick(run, () => original.clone());
      if (run.hash() !== before) fail(run, 'a clone differs from its original');
      for (let step = 0; step < TICKS_BETWEEN_CLONES; step++)
        outcomeOf(original, nextInput(original));
      if (run.hash() !== before) fail(run, 'a clone shares some of its state with its original');
    }
    checkTick(run, recorded, `a clone went another way. ${STATE_ADVICE}, as plain data`);
  }
}

/**
 * Plays `runs` seeds for up to `ticks` each, with random inputs and by the pilot if there is one. Throws an
 * error that names the tick and the cause if a replay of the game could not be trusted.
 */
export function checkGame(
  game: OwnGame<unknown, unknown>,
  options: { runs?: number; ticks?: number } = {},
): void {
  const { hasPilot } = internalsOf(game, 'checkGame');
  checkFields('checkGame: ', options, {
    runs: v.optional(wholeNumber(1)),
    ticks: v.optional(wholeNumber(1)),
  });
  const { runs = 6, ticks = 1800 } = options;
  for (let index = 0; index < runs; index++) {
    const seed = `check-${index + 1}`;
    const pace = index % 3 === 2 ? 'relaxed' : 'standard';
    const start = (): Run =>
      reportingTick({ tick: 0, seed }, () =>
        withoutRandomOrClock(() => game.start({ seed, pace })),
      );
    const pilot = hasPilot && index % 2 === 1 && game.pilot();
    const recording = record(
      game,
      start,
      pilot ? (run) => pilot.act(run) : randomInputs(game, seed),
      ticks,
    );
    checkRunsIndependent(game, start, recording);
    checkClones(game, start, recording);
  }
}
