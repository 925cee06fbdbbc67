/** Runs in a worker thread, and plays one replay at a time. */
import { gamesIn, isReplayError, tagOf, type Rules } from './games.js';

export interface ReplayTask {
  module: string;
  tag: string;
  text: string;
}

const games = new Map<string, Rules>();

/** Why the replay is false, if it is. An error's own fields would be lost between threads. */
export default async function play({ module, tag, text }: ReplayTask): Promise<string | undefined> {
  const key = `${module} ${tag}`;
  if (!games.has(key))
    for (const game of await gamesIn(module)) games.set(`${module} ${tagOf(game)}`, game);
  try {
    games.get(key)!.verify(text, { maxTicks: Infinity });
    return undefined;
  } catch (error) {
    if (isReplayError(error)) return error.message;
    throw error;
  }
}
