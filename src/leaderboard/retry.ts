import { ServerBusy } from './client.js';

/** Milliseconds after each failure in a row. The last is repeated. */
const DELAYS = [250, 1000, 2000, 4000, 10_000];

/** Runs a task again after a failure: soon at first, and never before the server's `Retry-After`. */
export class Retry {
  readonly #task: () => void;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isAskedToWait = false;

  constructor(task: () => void) {
    this.#task = task;
  }

  /** The server has named a time, and it has not come yet. */
  get isAskedToWait(): boolean {
    return this.#isAskedToWait;
  }

  /** `atLeast` is in milliseconds. */
  schedule(error?: unknown, atLeast = 0): void {
    this.cancel();
    const asked = error instanceof ServerBusy ? error.retryAfter : 0;
    const usual = DELAYS[Math.min(this.#failures++, DELAYS.length - 1)];
    this.#isAskedToWait = asked > 0;
    this.#timer = setTimeout(() => (this.cancel(), this.#task()), Math.max(usual, asked, atLeast));
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#isAskedToWait = false;
  }

  /** After a success, the next failure is again the first. */
  reset(): void {
    this.cancel();
    this.#failures = 0;
  }
}
