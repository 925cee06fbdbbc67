import type { HostEvent } from '../contract/events.js';

/** More than any honest burst. Listeners that keep answering each other wait for the next frame. */
const MOST_AT_ONCE = 200;

/**
 * Events wait here until the change that caused them is complete. A listener may call back in:
 * what it causes joins the end of the queue, so the page always hears things in order.
 */
export class Outbox {
  readonly #deliver: (notice: HostEvent) => void;
  readonly #queue: HostEvent[] = [];
  #delivering = false;

  constructor(deliver: (notice: HostEvent) => void) {
    this.#deliver = deliver;
  }

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  post(...notices: HostEvent[]): void {
    this.#queue.push(...notices);
  }

  flush(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      for (let sent = 0; sent < MOST_AT_ONCE && !this.isEmpty; sent++)
        this.#deliver(this.#queue.shift()!);
    } finally {
      this.#delivering = false;
    }
  }
}
