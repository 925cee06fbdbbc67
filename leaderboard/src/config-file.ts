import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { badConfig, readConfig, type Config, type Settings } from './config.js';
import { gamesByTag } from './games.js';
import { readShape } from './shape.js';

interface ConfigFile {
  config: Config;
  games: URL[];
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
export function readConfigFile(file: string | undefined): ConfigFile {
  if (!file) return { config: {}, games: [] };
  const { games, ...config } = readShape(FILE, jsonIn(file), badConfig);
  return { config, games: games.map((module) => new URL(module, pathToFileURL(file))) };
}

export async function boardsOf({ config, games }: ConfigFile): Promise<Settings['boards']> {
  return readConfig(config, await gamesByTag(games)).boards;
}
