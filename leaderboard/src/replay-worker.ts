/** Runs in a worker thread, and plays one replay at a time. */
import { gamesIn, isReplayError, tagOf, type Rules } from './games.js';
import { compareWithPilots } from './review/pilots.js';

/** Each gives what is wrong with the run. An error's own fields would be lost between threads. */
const JOBS = {
  verify(game, text) {
    try {
      game.verify(text, { maxTicks: Infinity });
      return undefined;
    } catch (error) {
      if (isReplayError(error)) return error.message;
      throw error;
    }
  },
  review(game, text) {
    const ticks = compareWithPilots(game, game.inspect(text, { maxTicks: Infinity }));
    for (let tick = ticks.next(); ; tick = ticks.next()) if (tick.done) return tick.value;
  },
} satisfies Record<string, (game: Rules, text: string) => string | undefined>;

export interface ReplayTask {
  job: keyof typeof JOBS;
  module: string;
  tag: string;
  text: string;
}

const games = new Map<string, Rules>();

export default async function play({
  job,
  module,
  tag,
  text,
}: ReplayTask): Promise<string | undefined> {
  const key = `${module} ${tag}`;
  if (!games.has(key))
    for (const game of await gamesIn(module)) games.set(`${module} ${tagOf(game)}`, game);
  return JOBS[job](games.get(key)!, text);
}
