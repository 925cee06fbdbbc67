/** Plays replays without holding up other requests. */
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { ReplayClaims } from 'arcade-elements/headless';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { isBuiltIn, type GameSource, type Rules } from './games.js';
import { Refusal } from './refusal.js';
import type { ReplayTask } from './replay-worker.js';

const THREADS = Math.min(availableParallelism(), 4);
/** So that a thread has its next replays at hand while the main one waits for the disk. */
const TASKS_PER_THREAD = 4;
/** The queue is bounded in ticks, which are what a replay costs in both time and memory. */
const MOST_TICKS = { inAll: 10_000_000, perVisitor: 2_000_000 };
const LEAST_TICKS = 3600;
/** Milliseconds, after which a host's own game is taken to be in an endless loop. */
const OWN_GAME_TIMEOUT = 60_000;
/** Milliseconds for which a replay is played on the main thread before requests get a turn. */
const SLICE = 4;

/** A game that came as an object cannot be sent to another thread. */
async function playInSlices(game: Rules, claims: ReplayClaims): Promise<string | undefined> {
  const run = game.start(claims);
  let sliceEnd = performance.now() + SLICE;
  for (const [input, ticks] of claims.inputs()) {
    for (let left = ticks; left > 0 && !run.over; left--) {
      run.step(input);
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      sliceEnd = performance.now() + SLICE;
    }
  }
  if (claims.ending === 'ended') run.end();
  const played = game.inspect(run.exportReplay(), { maxTicks: Infinity });
  const other = (['ticks', 'score', 'ending'] as const).find(
    (name) => played[name] !== claims[name],
  );
  return other && `Cannot play this replay: it does not come to the ${other} that it claims.`;
}

/** Each visitor's replays wait in a line of their own, so one who sends many delays only themselves. */
export class ReplayQueue {
  readonly #threads = new Piscina<ReplayTask, string | undefined>({
    filename: new URL('replay-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    concurrentTasksPerWorker: TASKS_PER_THREAD,
    idleTimeout: 10 * 60_000,
  });
  readonly #mainThread = pLimit(1);
  readonly #queues = new Map<string, { limit: LimitFunction; ticks: number }>();
  #ticks = 0;

  /** Gives the reason why a replay is false, if it is. Throws a `Refusal` while the queue is full. */
  async play(
    source: GameSource,
    claims: ReplayClaims,
    visitor: string,
  ): Promise<string | undefined> {
    const ticks = Math.max(claims.ticks, LEAST_TICKS);
    const queue = this.#queues.get(visitor) ?? {
      limit: pLimit(THREADS * TASKS_PER_THREAD),
      ticks: 0,
    };
    if (queue.ticks + ticks > MOST_TICKS.perVisitor || this.#ticks + ticks > MOST_TICKS.inAll)
      throw new Refusal('busy', 'Too many runs are waiting to be checked. Try again soon.');
    this.#queues.set(visitor, queue);
    queue.ticks += ticks;
    this.#ticks += ticks;
    try {
      return await queue.limit(() => this.#playNow(source, claims));
    } finally {
      this.#ticks -= ticks;
      queue.ticks -= ticks;
      if (queue.ticks === 0) this.#queues.delete(visitor);
    }
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }

  #playNow(source: GameSource, claims: ReplayClaims): Promise<string | undefined> {
    const { game, module } = source;
    if (!module) return this.#mainThread(() => playInSlices(game, claims));
    const signal = isBuiltIn(source) ? undefined : AbortSignal.timeout(OWN_GAME_TIMEOUT);
    return this.#threads.run({ module, tag: claims.game, text: claims.text }, { signal });
  }
}
