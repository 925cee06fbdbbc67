import * as v from 'valibot';
import { decoderFor, type Store } from './store.js';

/** Raise it only with a migration from each before. */
const VERSION = 1;

const decode = decoderFor(
  v.object({
    version: v.literal(VERSION),
    score: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  }),
);

/** The best score for one game and one kind of run. */
export class ScoreRecord {
  readonly #store: Store;
  readonly #key: string;

  /** `kind` is the pace, the player, and whatever else sets such runs apart. */
  constructor(store: Store, game: string, kind: readonly string[]) {
    this.#store = store;
    this.#key = [game, 'best', ...kind].join(':');
  }

  /** Read afresh each time, because another tab may have raised it. */
  read(): number {
    return Math.max(
      this.#store.readFromMemory(this.#key, decode)?.score ?? 0,
      this.#store.readStored(this.#key, decode)?.score ?? 0,
    );
  }

  /** Keeps the score if it is the best, and returns the record as it then stands. */
  offer(score: number): number {
    const best = this.read();
    if (score <= best) return best;
    this.#store.write(this.#key, JSON.stringify({ version: VERSION, score }), decode);
    return score;
  }
}
