/** The part of the config that the leaderboard and the rooms server have in common. */
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { nameReader, type NamesConfig } from './names.js';
import { readShape, wholeNumber } from './shape.js';

export interface SharedSettings {
  /** Nothing stands for any. */
  origins: string[] | undefined;
  proxies: number | 'loopback';
  readName(given: string): string;
}

export const badConfig = (message: string): Error => new RangeError(`Bad config: ${message}`);

const ORIGIN = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (text) => text === '*' || (/^https?:\/\/[^/*]+\/?$/i.test(text) && URL.canParse(text)),
    'Expected an origin such as https://example.com, or *',
  ),
  v.transform((text) => (text === '*' ? text : new URL(text).origin)),
);

const WORDS = v.optional(v.array(v.pipe(v.string(), v.trim(), v.nonEmpty('Expected a word'))));

export const SHARED_FIELDS = {
  origins: v.optional(v.array(ORIGIN)),
  proxy: v.optional(v.union([v.boolean(), wholeNumber(0, 9)])),
  names: v.optional(
    v.strictObject({ allow: WORDS, block: WORDS, filter: v.optional(v.boolean()) }),
  ),
};

export function sharedSettings(config: {
  origins?: string[];
  proxy?: boolean | number;
  names?: NamesConfig;
}): SharedSettings {
  return {
    origins: config.origins?.includes('*') ? undefined : config.origins,
    proxies: config.proxy === undefined ? 'loopback' : Number(config.proxy),
    readName: nameReader(config.names),
  };
}

const FILE = v.looseObject({ games: v.optional(v.array(v.string()), []) });

function jsonIn(file: string): unknown {
  try {
    // The decoder drops the byte-order mark that some editors write.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`Cannot read the config ${file}, which must be JSON saved as UTF-8.`, {
      cause,
    });
  }
}

/** A file is a config with one more field: `games`, the modules that export a host's own games. */
export function readJsonConfig(file: string | undefined): { config: object; games: URL[] } {
  if (!file) return { config: {}, games: [] };
  const { games, ...config } = readShape(FILE, jsonIn(file), badConfig);
  return { config, games: games.map((module) => new URL(module, pathToFileURL(file))) };
}
