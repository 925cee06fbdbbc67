/** What the benches of the leaderboard server share. */
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ROOT } from './cdn.js';

/** By address, so that the bundler leaves them to find their own packages. */
export const load = (file: string) => import(pathToFileURL(`${ROOT}/leaderboard/${file}`).href);

export async function call<Answer>(address: string, body?: object): Promise<Answer> {
  const response = await fetch(address, body && { method: 'POST', body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json() as Answer;
}

/** In milliseconds, for reads in a row with a `pause` between them. */
export async function readTimes(
  addressOf: (share: number) => string,
  count: number,
  pause = 0,
): Promise<number[]> {
  const times = [];
  for (let read = 0; read < count; read++) {
    const began = performance.now();
    await call(addressOf(read / count));
    times.push(performance.now() - began);
    if (pause) await setTimeout(pause);
  }
  return times;
}
