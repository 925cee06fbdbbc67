import {
  digger,
  type Game,
  type ReplayClaims,
  type ReplayError,
  type StartOptions,
} from 'arcade-elements/headless';

const BUILT_IN = 'arcade-elements/headless';

/** All that the server asks of a game. */
export type Rules = Pick<Game, 'rules' | 'start' | 'verify' | 'inspect' | 'pilot'>;

export interface GameSource {
  game: Rules;
  /** The address from which a worker thread can import it. A game that came as an object has none. */
  module?: string;
}

/** All else that a replay says of itself is a run option, so a new option needs no change here. */
const NOT_OPTIONS = [
  'game',
  'rules',
  'player',
  'ending',
  'score',
  'ticks',
  'text',
  'inputs',
] as const;

export type RunOptions = Omit<ReplayClaims, (typeof NOT_OPTIONS)[number]>;

export const OPTION_NAMES = Object.keys(describeRun(digger, { seed: 0 })).filter(
  (name) => !NOT_OPTIONS.some((other) => other === name),
) as (keyof RunOptions)[];

export function optionsOf(run: ReplayClaims): RunOptions {
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, run[name]])) as RunOptions;
}

/** What a run with these options says of itself: its game, and every default filled in. */
export function describeRun(game: Rules, options: StartOptions): ReplayClaims {
  return game.inspect(game.start(options).exportReplay());
}

export const tagOf = (game: Rules): string => describeRun(game, { seed: 0 }).game;

/** By name, since a host's own game may come with another copy of the class. */
export function isReplayError(error: unknown): error is ReplayError {
  return (error as Error)?.name === 'ReplayError';
}

/** The games among a module's exports. */
export async function gamesIn(module: string): Promise<Rules[]> {
  const exported = Object.values<Partial<Rules> | undefined>(await import(module));
  return exported.filter((each): each is Rules => typeof each?.verify === 'function');
}

async function sourcesOf(given: Rules | URL, index: number): Promise<GameSource[]> {
  if (!(given instanceof URL)) return [{ game: given }];
  const module = given.href;
  const games = await gamesIn(module).catch((cause: unknown) => {
    throw new RangeError(`Bad config: games.${index} cannot be loaded.`, { cause });
  });
  if (games.length === 0) throw new RangeError(`Bad config: games.${index} exports no game.`);
  return games.map((game) => ({ game, module }));
}

/** The built-in games and the host's own, by tag. */
export async function gamesByTag(
  own: readonly (Rules | URL)[] = [],
): Promise<Map<string, GameSource>> {
  const builtIn = (await gamesIn(BUILT_IN)).map((game) => ({ game, module: BUILT_IN }));
  const sources = [...builtIn, ...(await Promise.all(own.map(sourcesOf))).flat()];
  return new Map(sources.map((source) => [tagOf(source.game), source]));
}

export function isBuiltIn({ module }: GameSource): boolean {
  return module === BUILT_IN;
}
