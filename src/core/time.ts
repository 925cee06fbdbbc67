export const TICKS_PER_SECOND = 60;

/** A duration in seconds, as whole ticks. */
export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}

/** Tells a pilot whether it had the last tick too. After a gap, someone else has been playing. */
export class Continuity {
  #expected: number | undefined;

  /** Call it once on each tick of play. */
  follows(tick: number): boolean {
    const follows = tick === this.#expected;
    this.#expected = tick + 1;
    return follows;
  }
}
