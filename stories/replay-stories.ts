/** The stories of watching, racing and sharing a run, which every game has. */
import type { StoryObj } from '@storybook/web-components-vite';
import type { Game, Rival } from '../src/headless.js';
import { variant } from './element-meta.js';

/** Played afresh, so that it is always under the newest rules. */
export function sampleReplayOf(game: Game<unknown, unknown>, skill: Rival = 'basic'): string {
  const run = game.start({ seed: 'sample', timeLimit: 45 });
  const pilot = game.pilot({ skill });
  while (!run.over) run.step(pilot.act(run));
  return run.exportReplay();
}

export const replay = (text: string): StoryObj => variant({ args: { replay: text } });
export const ghost = (text: string): StoryObj => variant({ args: { ghost: text } });
/** A short round, since Share is on the game-over card. */
export const share = variant({
  args: { share: true, openLinks: true, timeLimit: 15, startLives: 1 },
});
