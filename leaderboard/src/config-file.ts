import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { badConfig, type Config } from './config.js';
import { gamesIn, type Rules } from './games.js';
import { readShape } from './shape.js';

export interface Setup {
  config: Config;
  games: Rules[];
}

const FILE = v.looseObject({ games: v.optional(v.array(v.string()), []) });

function jsonIn(file: string): unknown {
  try {
    // The decoder drops the byte-order mark that some editors write.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`Cannot read the config ${file}.`, { cause });
  }
}

/** A file is a config with one more field: `games`, the modules that export a host's own games. */
export async function readSetup(file: string | undefined): Promise<Setup> {
  if (!file) return { config: {}, games: [] };
  const { games: modules, ...config } = readShape(FILE, jsonIn(file), badConfig);
  const games = modules.map(async (module, index) => {
    const found = gamesIn(
      await import(new URL(module, pathToFileURL(file)).href).catch((cause: unknown) => {
        throw new Error(`Bad config: games.${index} cannot be loaded.`, { cause });
      }),
    );
    if (found.length === 0) throw badConfig(`games.${index} exports no game.`);
    return found;
  });
  return { config, games: (await Promise.all(games)).flat() };
}
