/** The server as a standard `fetch` handler, to mount in a host's own. */
import { readConfig, type Config } from './config.js';
import { Database, DEFAULT_DATABASE } from './database/database.js';
import { deleteExpiredTickets } from './database/entries.js';
import { deleteExpiredFingerprints } from './database/reviews.js';
import { gamesByTag, type Rules } from './games.js';
import { createApp } from './http/app.js';
import { Limits } from './http/limits.js';
import type { Connection } from './http/visitors.js';
import { MINUTE } from './periods.js';
import { USUAL_AUDIENCE } from './players.js';
import { describeError } from './refusal.js';
import { Retention } from './retention.js';
import { Reviewer } from './review/reviewer.js';
import { Submissions } from './submit.js';

export type { BoardConfig } from './board.js';
export type { Config };

export interface LeaderboardOptions {
  config?: Config;
  /** A `file:` or `postgres://` address. `DATABASE_URL` by default, or else `file:leaderboard.db`. */
  database?: string;
  /** `ADMIN_TOKEN` by default. With none, the operator's routes are off. */
  adminToken?: string;
  /** `JWT_SECRET` by default. With one, players are the host's accounts. */
  jwtSecret?: string;
  /** `JWT_AUDIENCE` by default, or else `arcade-leaderboard`. A token's `aud`, if it has one, must hold it. */
  jwtAudience?: string;
  /** What the routes' paths begin with, such as `/leaderboard`. */
  basePath?: string;
  /**
   * Games of your own, which boards can then name by their tags. Give the `URL` of a module that
   * exports them, and their replays are played in worker threads.
   */
  games?: readonly (Rules | URL)[];
  /** Hears of what goes wrong on the server's side. It prints a line by default. */
  onError?(error: Error): void;
}

export interface Leaderboard {
  /** A request is rate-limited by `connection.address`, and shares one limit with all others where none is known. */
  fetch(request: Request, connection?: Connection): Promise<Response>;
  /** Finishes the scores that it has begun, and closes the database. */
  close(): Promise<void>;
}

/** Opens the database and migrates it. A bad config throws a `RangeError` that names the field. */
export async function createLeaderboard({
  config = {},
  database: address = process.env.DATABASE_URL || DEFAULT_DATABASE,
  adminToken = process.env.ADMIN_TOKEN,
  jwtSecret = process.env.JWT_SECRET,
  jwtAudience = process.env.JWT_AUDIENCE || USUAL_AUDIENCE,
  basePath = '/',
  games,
  onError = (error) => console.error(describeError(error)),
}: LeaderboardOptions = {}): Promise<Leaderboard> {
  const settings = readConfig(config, await gamesByTag(games));
  const database = await Database.open(address, [...settings.boards.values()], onError);
  const reviewer = new Reviewer(database, settings.boards.values(), onError);
  const submissions = new Submissions(database, reviewer);
  const limits = new Limits(settings.requestsPerMinute);
  const accounts = jwtSecret ? { secret: jwtSecret, audience: jwtAudience } : undefined;
  const service = { ...settings, database, submissions, limits, accounts, adminToken, onError };
  const app = createApp(service, basePath);
  const { boards, keepReplaysDays: days } = settings;
  const retention =
    days === undefined ? undefined : new Retention(database, [...boards.values()], days, onError);

  let sweeping: Promise<void> | undefined;
  async function sweep(): Promise<void> {
    await database
      .write('sweep', async (sql) => {
        await deleteExpiredTickets(sql, Date.now());
        await deleteExpiredFingerprints(sql, Date.now());
      })
      .catch(onError);
    // A backup may be reading the log. The next sweep then empties it.
    await database.purgeLog().catch(() => {});
  }
  const sweeper = setInterval(() => (sweeping = sweep()), MINUTE).unref();

  return {
    fetch: async (request, connection) => app.fetch(request, connection ?? {}),
    async close() {
      clearInterval(sweeper);
      await retention?.close();
      await Promise.all([submissions.close(), sweeping]);
      await reviewer.close();
      await database.close();
    },
  };
}
