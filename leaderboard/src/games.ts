// The bundle has its constants folded in, and plays a replay in two thirds of the modules' time.
import * as headless from 'arcade-elements/dist/cdn/headless.js';
import type { Game, StartOptions, Verified } from 'arcade-elements/headless';

/** All that the server asks of a game. */
export type Rules = Pick<Game, 'rules' | 'start' | 'verify'>;

export const OPTION_NAMES = [
  'seed',
  'pace',
  'startStage',
  'startLives',
  'timeLimit',
  'levels',
] as const;

export type RunOptions = Pick<Verified, (typeof OPTION_NAMES)[number]>;

/** What a run with these options says of itself: its game, and every default filled in. */
export function describeRun(game: Rules, options: StartOptions): Verified {
  return game.verify(game.start(options).exportReplay());
}

/** Among a module's exports. */
export function gamesIn(module: object): Rules[] {
  return Object.values(module).filter((each) => typeof each?.verify === 'function');
}

/** The built-in games and the host's own, by tag. */
export function gamesByTag(own: readonly Rules[] = []): Map<string, Rules> {
  return new Map(
    [...gamesIn(headless), ...own].map((game) => [describeRun(game, { seed: 0 }).game, game]),
  );
}
