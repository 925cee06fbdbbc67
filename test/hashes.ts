/** The same seeds and pilots, for every engine to play. They must all get the hashes in fixtures/hashes.json. */
import { deepMiner, digger, justDig, qbert } from '../src/headless.js';

const TICKS = 3000;

export function playForHashes() {
  const hashes = {};
  for (const [name, game] of Object.entries({ digger, qbert, deepMiner, justDig })) {
    for (const [skill, pace, stage] of [
      ['basic', 'relaxed', 1],
      ['basic', 'standard', 17],
      ['expert', 'standard', 9],
    ]) {
      const run = game.start({
        seed: `engines ${stage}`,
        pace,
        startStage: game === deepMiner ? 1 : stage,
      });
      const pilot = game.pilot({ skill });
      while (!run.over && run.tick < TICKS) run.step(pilot.act(run));
      hashes[`${name} rules ${game.rules} ${skill} ${pace} ${stage}`] =
        `${run.hash()} ${run.score}`;
    }
  }
  return hashes;
}
