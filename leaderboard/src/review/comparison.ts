/** Compares a run's moves with what one pilot would have pressed. */
import type { Input, Pilot, Rival, Run } from 'arcade-elements/headless';
import { BUTTONS, placeIn } from './inputs.js';

/** In ticks, and less than a person needs to react. Each delay up to this is tried by itself. */
const LONGEST_DELAY = 8;
/** A move that is the pilot's adds one to the evidence, and any other takes away this much. */
const MISS_COST = 5;
/** After this many moves, a pilot with less evidence than this is taken not to be playing. */
const DOUBT = 3;
/** In ticks: how long such a pilot's advice is then taken to stand, while the player ignores it. */
const ADVICE_LASTS = 20;

/** Some moves in a row, and how many of them a pilot made too. `from` and `to` are ticks. */
export interface Stretch {
  skill: Rival;
  delay: number;
  from: number;
  to: number;
  moves: number;
  matches: number;
}

export const evidenceOf = ({ moves, matches }: Stretch): number =>
  matches - MISS_COST * (moves - matches);

export class Comparison {
  readonly #skill: Rival;
  readonly #pilot: Pilot;
  readonly #unasked: ReadonlySet<number> | undefined;
  /** What it would have pressed on the last few ticks, newest first. */
  readonly #advice: (Input | undefined)[] = [];
  /** For each delay, the stretch with the most evidence that ends with the last move. */
  readonly #stretches: (Stretch | undefined)[] = [];
  #place = 0;
  #moves = 0;
  #isDoubted = false;
  #askedAt = 0;
  #lastChoice = 0;

  /** The pilot is not asked on the ticks in `unasked`. */
  constructor(skill: Rival, pilot: Pilot, unasked?: ReadonlySet<number>) {
    this.#skill = skill;
    this.#pilot = pilot;
    this.#unasked = unasked;
  }

  /** Call it on every tick, before the run is given the input. */
  follow(run: Run, input: Input): void {
    const choice = this.#choiceIn(input);
    const [last] = this.#advice;
    // A pilot that is ignored may think it all through again on every tick, which takes seconds.
    const isIgnored =
      this.#isDoubted &&
      Boolean(last) &&
      choice !== last &&
      choice === this.#lastChoice &&
      run.tick - this.#askedAt < ADVICE_LASTS;
    this.#advice.unshift(isIgnored || this.#unasked?.has(run.tick) ? last : this.#ask(run));
    this.#advice.length = LONGEST_DELAY + 2;
    this.#lastChoice = choice;
  }

  /**
   * Counts this tick's input as a move, and gives the stretches that go on. A repeat can only count
   * against the pilot, since pointer steering times those just as a pilot does.
   */
  count(tick: number, input: Input, isRepeat: boolean): Stretch[] {
    const choice = this.#choiceIn(input);
    for (let delay = 0; delay <= LONGEST_DELAY; delay++) {
      if (isRepeat && this.#advice[delay] === choice) continue;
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
    const stretches = this.#stretches.filter((stretch) => stretch !== undefined);
    if (!isRepeat) this.#moves++;
    this.#isDoubted = this.#moves >= DOUBT && stretches.every((each) => evidenceOf(each) < DOUBT);
    return stretches;
  }

  /** The place counts only if the pilot uses the pointer. */
  #choiceIn(input: Input): Input {
    return (input & BUTTONS) | (this.#place && placeIn(input));
  }

  #ask(run: Run): Input | undefined {
    this.#askedAt = run.tick;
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
