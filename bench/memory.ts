/** Looks for leaks in Chromium, with real garbage collection through the DevTools protocol. */
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { launchBrowser } from '../scripts/page.mjs';
import { LISTED } from '../test/games.js';
import { installProbe } from './memory-page.js';
import { whole } from './stats.js';
import { printTable, type Row } from './table.js';

const TAGS = LISTED.map(({ gameModule }) => gameModule.sim.name);
const WARM_UP_MOUNTS = 20;
const MOUNTS = 200;
const TICKS_AN_HOUR = 216_000;
const GAMES_OFF_SCREEN = 40;
/** Bytes by which the heap may grow. */
const MOST_GROWTH = 2e6;
/** Milliseconds for the last sounds to fade and free their nodes. */
const FADE = 600;
const AI_PLAY = { ai: '', 'ai-skill': 'basic', 'ai-speed': '16', overlay: '', seed: 'bench-1' };

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(2);

/** A bench that finds a fault still prints its figures, and then fails. */
function check(holds: boolean, fault: string): void {
  if (holds) return;
  console.error(fault);
  process.exitCode = 1;
}

/** Bytes of JavaScript objects and array buffers that survive a collection. */
async function heapOf(page: Page): Promise<number> {
  const session = await page.createCDPSession();
  // Twice, because the first collection only lets go of what DOM objects held.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize;
}

async function instancesOf(page: Page, type: string): Promise<number> {
  const session = await page.createCDPSession();
  const { result } = await session.send('Runtime.evaluate', { expression: `${type}.prototype` });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId!,
  });
  const count = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    // The prototypes of subclasses are found too.
    functionDeclaration: `function () { return this.filter((each) => !Object.hasOwn(each, 'constructor')).length; }`,
  });
  await session.detach();
  return count.result.value;
}

async function countLiveObjects(page: Page, tag: string): Promise<Record<string, number>> {
  await page.waitForFunction(() => probe.isSilent(), { polling: 20 });
  await sleep(FADE);
  const heap = await heapOf(page);
  const { Nodes = NaN, JSEventListeners = NaN } = await page.metrics();
  return {
    heap,
    games: await instancesOf(page, `customElements.get('${tag}')`),
    'DOM nodes': Nodes,
    listeners: JSEventListeners,
    'audio nodes': await instancesOf(page, 'AudioNode'),
  };
}

const countsOf = (page: Page): Promise<typeof probe.counts> => page.evaluate(() => probe.counts);

async function mountAndRemove(page: Page, tag: string, times: number): Promise<void> {
  for (let done = 0; done < times; done++) {
    const before = await countsOf(page);
    await page.evaluate((tag) => probe.mount(tag, {}), tag);
    await page.keyboard.press('Enter');
    const phase = await page.evaluate(() => probe.playAndRemove());
    if (phase !== 'playing' || (await countsOf(page)).connections === before.connections)
      throw new Error(`<${tag}> was not playing with sound; its phase was ${phase}.`);
  }
}

async function mounts(page: Page, tag: string): Promise<Row> {
  await mountAndRemove(page, tag, WARM_UP_MOUNTS);
  const before = await countLiveObjects(page, tag);
  await mountAndRemove(page, tag, MOUNTS);
  const { heap, games, ...counts } = await countLiveObjects(page, tag);
  const row: Row = { tag, 'games alive': whole(games) };
  check(games === 0, `<${tag}> outlives its removal.`);
  for (const [name, count] of Object.entries(counts)) {
    row[`more ${name}`] = whole(count - before[name]);
    check(count <= before[name], `<${tag}> leaves ${name} behind.`);
  }
  check(heap - before.heap <= MOST_GROWTH, `Mounting <${tag}> grows the heap.`);
  return { ...row, 'heap growth MB': megabytes(heap - before.heap) };
}

async function hourOfPlay(page: Page, tag: string): Promise<Row> {
  await page.evaluate((tag, attributes) => probe.mount(tag, attributes), tag, AI_PLAY);
  await page.evaluate(() => probe.frame());
  // A bound key lets sound start; this one changes nothing while the AI plays.
  await page.keyboard.press('ArrowLeft');
  const row: Row = { tag };
  const heaps: number[] = [];
  for (const quarter of [1, 2, 3, 4]) {
    await page.evaluate((ticks) => probe.playUntil(ticks), (quarter * TICKS_AN_HOUR) / 4);
    await sleep(FADE);
    heaps.push(await heapOf(page));
    row[`MB at ${quarter * 15} min`] = megabytes(heaps[quarter - 1]);
  }
  const { frames, connections } = await countsOf(page);
  check(connections > 0, `<${tag}> played without sound.`);
  check(heaps[3] - heaps[0] <= MOST_GROWTH, `Playing <${tag}> grows the heap.`);
  return { ...row, frames: whole(frames), 'audio connections': whole(connections) };
}

async function offScreen(page: Page, tag: string): Promise<Row> {
  const games = `<${tag} ai></${tag}><${tag}></${tag}>`.repeat(GAMES_OFF_SCREEN / 2);
  await page.evaluate((games) => {
    document.body.innerHTML = `<div style="height: 200vh"></div>${games}`;
  }, games);
  await sleep(1000);
  const { frames } = await countsOf(page);
  check(frames === 0, `<${tag}> asks for frames off screen.`);
  // Proof that the games were alive, and that their requests are counted.
  await page.evaluate(() => document.body.lastElementChild?.scrollIntoView());
  await page.waitForFunction(() => probe.counts.frames > 0, { polling: 20 });
  return { tag, 'frames asked for in a second': whole(frames) };
}

async function openPage(browser: Browser, cdn: string): Promise<Page> {
  const page = await browser.newPage();
  await page.setViewport({ width: 240, height: 320 });
  await page.evaluate(installProbe);
  await page.addScriptTag({ path: path.join(cdn, 'all.js') });
  return page;
}

export async function benchMemory(cdn: string): Promise<void> {
  const trials = {
    [`After ${MOUNTS} mounts and removals`]: mounts,
    'An hour of AI play': hourOfPlay,
    [`${GAMES_OFF_SCREEN} games off screen`]: offScreen,
  };
  const browser: Browser = await launchBrowser();
  try {
    for (const [title, trial] of Object.entries(trials)) {
      const rows: Row[] = [];
      for (const tag of TAGS) {
        const page = await openPage(browser, cdn);
        rows.push(await trial(page, tag));
        await page.close();
      }
      console.log(`${title}:\n`);
      printTable(rows);
    }
  } finally {
    await browser.close();
  }
}
