/** The server as a standard `fetch` handler, to mount in a host's own. */
import { readConfig, type Config } from './config.js';
import { Database, DEFAULT_DATABASE } from './database/database.js';
import { sweepTickets } from './database/entries.js';
import { gamesByTag, type Rules } from './games.js';
import { createApp } from './http/app.js';
import type { Connection } from './http/guards.js';
import { MINUTE } from './periods.js';
import { describeError } from './refusal.js';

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
  /** What the routes' paths begin with, such as `/leaderboard`. */
  basePath?: string;
  /** Games of your own, which boards can then name by their tags. */
  games?: readonly Rules[];
  /** Hears of what goes wrong on the server's side. It prints a line by default. */
  onError?(error: Error): void;
}

export interface Leaderboard {
  /** A request is rate-limited by `connection.address`, and not at all where none is known. */
  fetch(request: Request, connection?: Connection): Promise<Response>;
  close(): Promise<void>;
}

/** Opens the database and migrates it. A bad config throws a `RangeError` that names the field. */
export async function createLeaderboard({
  config = {},
  database: address = process.env.DATABASE_URL || DEFAULT_DATABASE,
  adminToken = process.env.ADMIN_TOKEN,
  jwtSecret = process.env.JWT_SECRET,
  basePath = '/',
  games,
  onError = (error) => console.error(describeError(error)),
}: LeaderboardOptions = {}): Promise<Leaderboard> {
  const settings = readConfig(config, gamesByTag(games));
  const database = await Database.open(address, onError);
  const app = createApp({ ...settings, database, adminToken, jwtSecret, onError }, basePath);
  const sweep = (): void =>
    void database.use((sql) => sweepTickets(sql, Date.now())).catch(onError);
  const sweeper = setInterval(sweep, MINUTE).unref();
  return {
    fetch: async (request, connection) => app.fetch(request, connection),
    async close() {
      clearInterval(sweeper);
      await database.close();
    },
  };
}
