import pLimit, { type LimitFunction } from 'p-limit';

/** In ticks, which are what a replay costs in both time and memory. */
export interface QueueLimits {
  inAll: number;
  perVisitor: number;
  /** What even the shortest run counts as. */
  least: number;
}

/** Each visitor's work waits in a line of its own, so one who sends much delays only themselves. */
export class VisitorQueue {
  readonly #limits: QueueLimits;
  readonly #atOnce: number;
  readonly #lines = new Map<string, { limit: LimitFunction; ticks: number }>();
  #ticks = 0;

  /** `atOnce` is for each visitor. */
  constructor(limits: QueueLimits, atOnce: number) {
    this.#limits = limits;
    this.#atOnce = atOnce;
  }

  /** Gives nothing, and does not do the work, if there is no room for it. */
  add<Result>(
    visitor: string,
    runTicks: number,
    work: () => Promise<Result>,
  ): Promise<Result> | undefined {
    const { inAll, perVisitor, least } = this.#limits;
    const ticks = Math.min(Math.max(runTicks, least), perVisitor);
    const line = this.#lines.get(visitor) ?? { limit: pLimit(this.#atOnce), ticks: 0 };
    if (line.ticks + ticks > perVisitor || this.#ticks + ticks > inAll) return undefined;
    this.#lines.set(visitor, line);
    line.ticks += ticks;
    this.#ticks += ticks;
    return line.limit(work).finally(() => {
      this.#ticks -= ticks;
      line.ticks -= ticks;
      if (line.ticks === 0) this.#lines.delete(visitor);
    });
  }
}
