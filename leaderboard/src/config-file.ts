import { readConfig, type Config, type Settings } from './config.js';
import { gamesByTag } from './games.js';
import { readJsonConfig } from './shared-config.js';

interface ConfigFile {
  config: Config;
  games: URL[];
}

export const readConfigFile: (file: string | undefined) => ConfigFile = readJsonConfig;

export async function boardsOf({ config, games }: ConfigFile): Promise<Settings['boards']> {
  return readConfig(config, await gamesByTag(games)).boards;
}
