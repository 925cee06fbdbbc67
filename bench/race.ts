/** The pilots as rivals in a one-minute race, and the frame rate of four lanes in Chromium. */
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../scripts/page.mjs';
import { RIVALS, type Game, type Rival } from '../src/core/game.js';
import { times } from '../src/core/math.js';
import { deepMiner, digger, justDig, qbert } from '../src/headless.js';
import { percentile, whole } from './stats.js';
import { printTable, type Row } from './table.js';

const GAMES = {
  'digger-game': digger,
  'qbert-game': qbert,
  'deep-miner': deepMiner,
  'just-dig': justDig,
};
const SEEDS = 20;
const SECONDS = 15;

function medianScore(game: Game<unknown, unknown>, skill: Rival): string {
  const scores = times(SEEDS, (seed) => {
    const [run, pilot] = [
      game.start({ seed: `bench-${seed}`, timeLimit: 60 }),
      game.pilot({ skill }),
    ];
    while (!run.over) run.step(pilot.act(run));
    return run.score;
  });
  return whole(percentile(scores, 0.5));
}

/** Runs in the page. */
async function countFrames(seconds: number): Promise<number[]> {
  const race = document.querySelector('arcade-race')!;
  const game = race.firstElementChild as HTMLElementTagNameMap['digger-game'];
  race.start();
  await new Promise((resolve) => race.addEventListener('racestart', resolve));
  const began = performance.now();
  let frames = 0;
  for (; performance.now() - began < 1000 * seconds; frames++)
    await new Promise(requestAnimationFrame);
  return [frames / seconds, game.tick / seconds];
}

async function framesOf(cdn: string, tag: string, skill: Rival): Promise<string> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.setContent(
      `<arcade-race seed="bench">${`<${tag} ai ai-skill="${skill}"></${tag}>`.repeat(4)}</arcade-race>`,
    );
    for (const name of [tag, 'arcade-race'])
      await page.addScriptTag({ path: path.join(cdn, `${name}.js`) });
    await sleep(2000);
    return (await page.evaluate(countFrames, SECONDS)).map((rate) => rate.toFixed(1)).join(', ');
  } finally {
    await browser.close();
  }
}

export async function benchRace(cdn: string): Promise<void> {
  const rows: Row[] = [];
  for (const [tag, game] of Object.entries(GAMES)) {
    rows.push({
      tag,
      ...Object.fromEntries(RIVALS.map((skill) => [skill, medianScore(game, skill)])),
      'four basic: frames, ticks a second': await framesOf(cdn, tag, 'basic'),
      'four experts': await framesOf(cdn, tag, 'expert'),
    });
  }
  printTable(rows);
}
