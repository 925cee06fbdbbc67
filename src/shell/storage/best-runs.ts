import * as v from 'valibot';
import { foldText } from '../../core/hash.js';
import { optionsOf } from '../../core/options.js';
import type { RunState } from '../../core/sim.js';
import { decoderFor, type Store } from './store.js';

/** Raise it only with a migration from each before. */
const VERSION = 1;
/** A daily seed brings a new kind of run each day, so only the latest kinds are kept. */
const KINDS_KEPT = 4;
/** In characters: over an hour of play, and little beside the 5 MB that a site may store. */
const LONGEST_REPLAY = 50_000;

const RUN = v.object({ kind: v.number(), score: v.number(), replay: v.string() });
const decode = decoderFor(v.object({ version: v.literal(VERSION), runs: v.array(RUN) }));

const kindOf = (state: RunState): number => foldText(state.rules, JSON.stringify(optionsOf(state)));

/** The replay of the player's best run, for each seed and set of options. */
export class BestRuns {
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, game: string) {
    this.#store = store;
    this.#key = `${game}:best-runs`;
  }

  /** The best with this run's seed and options. */
  like(state: RunState): v.InferOutput<typeof RUN> | undefined {
    return this.#all.find(({ kind }) => kind === kindOf(state));
  }

  offer(state: RunState, replay: string): void {
    const [kind, { score }] = [kindOf(state), state];
    if (score <= (this.like(state)?.score ?? 0) || replay.length > LONGEST_REPLAY) return;
    const others = this.#all.filter((run) => run.kind !== kind);
    const runs = [{ kind, score, replay }, ...others].slice(0, KINDS_KEPT);
    this.#store.write(this.#key, JSON.stringify({ version: VERSION, runs }), decode);
  }

  get #all(): v.InferOutput<typeof RUN>[] {
    return this.#store.read(this.#key, decode)?.runs ?? [];
  }
}
