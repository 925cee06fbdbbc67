import { TICKS_PER_SECOND } from '../../core/time.js';

/** Milliseconds of ticks in one frame. Past this the game slows, and the page stays responsive. */
const FRAME_BUDGET = 10;
/** Ticks that one slow frame may hand on to the next; any more are forgiven. */
const MOST_OWED = 3;

/** Turns the time between frames into whole ticks. */
export class TickClock {
  readonly #now: () => number;
  // Half a tick in hand, so that jitter on a 60 Hz screen does not give 0 and 2 ticks by turns.
  #owed = 0.5;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** How far this frame lies between the last tick and the next. */
  get blend(): number {
    return Math.min(this.#owed, 1);
  }

  /** Calls `tick` as often as `seconds` of game time ask for, or until it returns false. */
  run(seconds: number, tick: () => boolean): void {
    const deadline = this.#now() + FRAME_BUDGET;
    this.#owed += seconds * TICKS_PER_SECOND;
    while (this.#owed >= 1) {
      this.#owed--;
      if (!tick()) this.#owed %= 1;
      if (this.#now() > deadline) break;
    }
    this.#owed = Math.min(this.#owed, MOST_OWED);
  }
}
