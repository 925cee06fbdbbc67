/** Milliseconds. A context that has just begun may take a good part of this to get going. */
const STALL_TIMEOUT = 1000;

/** Notices when a context's clock stands still: sound is locked, or iOS has left it frozen. */
export class StallDetector {
  readonly #context: BaseAudioContext;
  #reading = -1;
  #movedAt = 0;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.hasStopped();
  }

  hasStopped(): boolean {
    const { currentTime } = this.#context;
    if (currentTime !== this.#reading) this.#movedAt = performance.now();
    this.#reading = currentTime;
    return performance.now() - this.#movedAt > STALL_TIMEOUT;
  }

  /** Gives a context that was asked to resume the time to do so. */
  restart(): void {
    this.#movedAt = performance.now();
  }
}
