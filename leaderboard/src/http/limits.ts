/** How much each visitor may ask for, and store. */
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { USUAL_REQUESTS_PER_MINUTE } from '../config.js';
import { Refusal } from '../refusal.js';

/** So many bytes of a body count as one more request. */
export const BYTES_PER_REQUEST = 10_000;
/** What an entry takes beside its replay, with its indexes. */
const ENTRY_BYTES = 500;

export class TooManyRequests extends Refusal {
  readonly retryAfter: number;

  constructor(message: string, { msBeforeNext }: RateLimiterRes) {
    super('too-many-requests', message);
    this.retryAfter = Math.max(Math.ceil(msBeforeNext / 1000), 1);
  }
}

export class Limits {
  readonly #requests: RateLimiterMemory;
  readonly #storage: RateLimiterMemory;

  constructor(requestsPerMinute: number) {
    this.#requests = new RateLimiterMemory({ points: requestsPerMinute, duration: 60 });
    // 30 MB a day, and more where the operator expects more people behind one address.
    const bytes = Math.max(requestsPerMinute, USUAL_REQUESTS_PER_MINUTE) * BYTES_PER_REQUEST;
    this.#storage = new RateLimiterMemory({ points: bytes, duration: 24 * 3600 });
  }

  async countRequests(visitor: string, count: number): Promise<void> {
    await this.#requests.consume(visitor, count).catch((used: RateLimiterRes) => {
      throw new TooManyRequests('Too many requests. Try again in a minute.', used);
    });
  }

  async checkStorage(visitor: string): Promise<void> {
    const used = await this.#storage.get(visitor);
    if (used?.remainingPoints === 0 && used.msBeforeNext > 0)
      throw new TooManyRequests('This address has stored too much today.', used);
  }

  async countEntry(visitor: string, replayBytes: number): Promise<void> {
    await this.#storage.penalty(visitor, replayBytes + ENTRY_BYTES);
  }
}
