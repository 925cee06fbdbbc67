/** The games that the review is measured on, and how a run of one is made. It needs a build. */
import { deepMiner, digger, justDig, qbert } from 'arcade-elements/headless';
import type { Game, Input, ReplayClaims, Run } from 'arcade-elements/headless';
import { breakout } from '../../demo/examples/breakout/rules.js';
import { snake } from '../../demo/examples/snake/rules.js';

export const GAMES = { digger, qbert, deepMiner, justDig, snake, breakout };
export type GameName = keyof typeof GAMES;
export const NAMES = Object.keys(GAMES) as GameName[];

/** Gives the input for each tick of one run. */
export type Player = (run: Run) => Input;
/** `luck` seeds the player's own slips. Gives nothing for a game that it cannot play. */
export type PlayerMaker = (name: GameName, luck: string) => Player | undefined;

export const gameOf = (name: GameName): Game => GAMES[name] as Game;

/** With nine lives, so that a poor player leaves a long run too. */
export function play(name: GameName, seed: string, player: Player, ticks: number): ReplayClaims {
  const game = gameOf(name);
  const run = game.start({ seed, startLives: 9 });
  while (!run.over && run.tick < ticks) run.step(player(run));
  return game.inspect(run.exportReplay({ player: 'human' }));
}

/** One input for each tick. */
export const inputsOf = (claims: ReplayClaims): Input[] =>
  [...claims.inputs()].flatMap(([input, ticks]) => Array<Input>(ticks).fill(input));

export function finish<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Written by `record.ts`. */
export const BROWSER_RUNS = new URL(
  '../../leaderboard/test/fixtures/browser-runs.json',
  import.meta.url,
);
