/** Plays replays without holding up other requests. */
import { setImmediate } from 'node:timers/promises';
import type { ReplayClaims } from 'arcade-elements/headless';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { isBuiltIn, type GameSource, type Rules } from './games.js';
import type { ReplayTask } from './replay-worker.js';
import { compareWithPilots } from './review/pilots.js';

/** Milliseconds, after which a host's own game is taken to be in an endless loop. */
const OWN_GAME_TIMEOUT = 60_000;
/** Milliseconds for which a replay is played on the main thread before requests get a turn. */
const SLICE = 4;

/** What is wrong with a run, if anything is. */
export type Fault = string | undefined;

/** As `game.verify`, but it stops after each tick. */
function* verify(game: Rules, claims: ReplayClaims): Generator<void, Fault> {
  const run = game.start(claims);
  for (const [input, ticks] of claims.inputs()) {
    for (let left = ticks; left > 0 && !run.over; left--) {
      run.step(input);
      yield;
    }
  }
  if (claims.ending === 'ended') run.end();
  const played = game.inspect(run.exportReplay(), { maxTicks: Infinity });
  const other = (['ticks', 'score', 'ending'] as const).find(
    (name) => played[name] !== claims[name],
  );
  return other && `Cannot play this replay: it does not come to the ${other} that it claims.`;
}

async function playInSlices(ticks: Generator<void, Fault>): Promise<Fault> {
  for (let sliceEnd = performance.now() + SLICE; ;) {
    const { done, value } = ticks.next();
    if (done) return value;
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE;
  }
}

/** A pool of worker threads for one job, so that verifying a run never waits for a review. */
export class ReplayThreads {
  readonly #job: ReplayTask['job'];
  readonly #threads: Piscina<ReplayTask, Fault>;
  readonly #mainThread = pLimit(1);

  constructor(job: ReplayTask['job'], maxThreads: number, concurrentTasksPerWorker = 1) {
    this.#job = job;
    this.#threads = new Piscina({
      filename: new URL('replay-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads,
      concurrentTasksPerWorker,
      idleTimeout: 10 * 60_000,
    });
  }

  play(source: GameSource, claims: ReplayClaims): Promise<Fault> {
    const [job, { game, module }] = [this.#job, source];
    // A game that came as an object cannot be sent to another thread.
    if (!module) {
      const play = job === 'verify' ? verify : compareWithPilots;
      return this.#mainThread(() => playInSlices(play(game, claims)));
    }
    const signal = isBuiltIn(source) ? undefined : AbortSignal.timeout(OWN_GAME_TIMEOUT);
    return this.#threads.run({ job, module, tag: claims.game, text: claims.text }, { signal });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
