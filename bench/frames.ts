/** Times frames in Chromium: basic play beside Chrome's dinosaur, and expert play with its overlay. */
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page, Viewport } from 'puppeteer-core';
import { launchBrowser } from '../scripts/page.mjs';
import { LISTED } from '../test/games.js';
import { buildDinosaur, DINOSAUR } from './dinosaur.js';
import { installStopwatch, type FrameSamples } from './frames-page.js';
import { percentile, whole } from './stats.js';
import { printTable, type Row } from './table.js';

/** Each game begins at a crowded stage. */
export const START_STAGES = Object.fromEntries(
  LISTED.map(({ gameModule, crowdedStage }) => [gameModule.sim.name, crowdedStage]),
);
const SECONDS = { settle: 2, start: 1, steady: 20, slowed: 20, fast: 60, phone: 8 };
const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const ROUNDS = 3;
export const SLOWDOWN = 4;

export const watch = (page: Page, seconds: number): Promise<FrameSamples> =>
  page.evaluate((seconds) => stopwatch.watch(seconds), seconds);

function longTasksOf({ longTasks }: FrameSamples): string {
  return longTasks.length > 0 ? longTasks.map(whole).join(', ') : 'none';
}

/** A browser of its own, so that no art is baked and no code is compiled yet. */
export async function withGame(
  script: string,
  tag: string,
  attributes: Record<string, string>,
  trial: (page: Page) => Promise<Row>,
  viewport: Viewport = { width: 1280, height: 720 },
): Promise<Row> {
  const browser: Browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setViewport(viewport);
    await page.setContent(
      '<meta name="viewport" content="width=device-width"><p>A loaded page.</p>',
    );
    await sleep(SECONDS.settle * 1000);
    await page.addScriptTag({ path: script });
    await page.evaluate(installStopwatch);
    await page.evaluate((tag, attributes) => stopwatch.mount(tag, attributes), tag, attributes);
    // A bound key lets sound start; this one changes nothing while the AI plays.
    await page.keyboard.press('ArrowLeft');
    return { tag, ...(await trial(page)) };
  } finally {
    await browser.close();
  }
}

async function atNormalSpeed(page: Page): Promise<Row> {
  await watch(page, SECONDS.start);
  const steady = await watch(page, SECONDS.steady);
  await page.emulateCPUThrottling(SLOWDOWN);
  const slowed = await watch(page, SECONDS.slowed);
  return {
    'script ms a frame: p50, p99': [0.5, 0.99]
      .map((share) => percentile(steady.frames, share).toFixed(1))
      .join(', '),
    'slowed: ticks a second': (slowed.ticks / slowed.seconds).toFixed(1),
    'slowed: frames a second': (slowed.frames.length / slowed.seconds).toFixed(1),
  };
}

async function atFourTimes(page: Page): Promise<Row> {
  const start = await watch(page, SECONDS.start);
  const fast = await watch(page, SECONDS.fast);
  return {
    'tasks over 50 ms at the start': longTasksOf(start),
    'in play': longTasksOf(fast),
    'longest frame, script ms': whole(percentile(fast.frames, 1)),
    'stages cleared': whole(fast.stages),
    'ticks a second': whole(fast.ticks / fast.seconds),
  };
}

/** Milliseconds of the main thread for each frame, painting included. */
export async function wholeFrameTime(page: Page, seconds: number): Promise<number> {
  const before = await page.metrics();
  const { frames } = await watch(page, seconds);
  return (1000 * ((await page.metrics()).TaskDuration! - before.TaskDuration!)) / frames.length;
}

export async function benchPhoneFrames(cdn: string): Promise<void> {
  const attributes = { ai: '', 'ai-skill': 'basic', seed: 'bench-1' };
  const tags = [DINOSAUR, ...Object.keys(START_STAGES)];
  const scripts = tags.map((tag) =>
    tag === DINOSAUR ? buildDinosaur() : path.join(cdn, `${tag}.js`),
  );
  const times = tags.map((): number[] => []);
  // In turns, so that a slow minute is slow for all.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, tag] of tags.entries()) {
      const trial = async (page: Page): Promise<Row> => {
        await watch(page, SECONDS.settle);
        times[index].push(await wholeFrameTime(page, SECONDS.phone));
        return {};
      };
      await withGame(scripts[index], tag, attributes, trial, PHONE);
    }
  }
  const medians = times.map((each) => percentile(each, 0.5));
  printTable(
    medians.map((time, index) => ({
      tag: tags[index],
      'whole frame, ms': time.toFixed(2),
      "of the dinosaur's": (time / medians[0]).toFixed(2),
    })),
  );
}

export async function benchFrames(cdn: string): Promise<void> {
  for (const [speed, trial] of [
    [1, atNormalSpeed],
    [4, atFourTimes],
  ] as const) {
    const rows: Row[] = [];
    for (const [tag, stage] of Object.entries(START_STAGES)) {
      const attributes = {
        ai: '',
        overlay: '',
        seed: 'bench-1',
        'ai-speed': `${speed}`,
        'start-stage': `${stage}`,
      };
      rows.push(await withGame(path.join(cdn, `${tag}.js`), tag, attributes, trial));
    }
    console.log(`At ai-speed ${speed}:\n`);
    printTable(rows);
  }
}
