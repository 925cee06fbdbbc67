import * as v from 'valibot';
import { gamesByTag, type GameSource } from '../../leaderboard/src/games.js';
import { readShape, wholeNumber } from '../../leaderboard/src/shape.js';
import {
  badConfig,
  readJsonConfig,
  SHARED_FIELDS,
  sharedSettings,
  type SharedSettings,
} from '../../leaderboard/src/shared-config.js';

const LIMITS = v.strictObject({
  players: v.optional(wholeNumber(1, 100), 100),
  rooms: v.optional(wholeNumber(1, 1e6), 500),
  roomsPerAddress: v.optional(wholeNumber(1, 1e6), 50),
  wrongCodesPerMinute: v.optional(wholeNumber(1, 1e9), 120),
  requestsPerMinute: v.optional(wholeNumber(1, 1e9), 6000),
  idleSeconds: v.optional(wholeNumber(1, 86_400), 15 * 60),
});

const CONFIG = v.strictObject({ ...SHARED_FIELDS, limits: v.optional(LIMITS, {}) });

export interface Settings extends SharedSettings {
  games: ReadonlyMap<string, GameSource>;
  limits: v.InferOutput<typeof LIMITS>;
}

/** Throws an error that names the field at fault. */
export async function readSettings(file: string | undefined): Promise<Settings> {
  const given = readJsonConfig(file);
  const config = readShape(CONFIG, given.config, badConfig);
  return { ...sharedSettings(config), limits: config.limits, games: await gamesByTag(given.games) };
}
