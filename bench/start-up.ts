/** What loading one game to its title costs a slow phone's page, beside Chrome's dinosaur. */
import type { ServerResponse } from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { launchBrowser } from '../scripts/page.mjs';
import { serve } from '../scripts/static-server.mjs';
import { buildDinosaur, DINOSAUR } from './dinosaur.js';
import { SLOWDOWN, START_STAGES } from './frames.js';
import { percentile, sum, whole } from './stats.js';
import { printTable } from './table.js';

const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const LOADS = 7;
/** Milliseconds. */
const [LONG_TASK, SETTLE, WATCH] = [50, 500, 2000];

interface Load {
  tasks: number[];
  /** From the script's request to the end of the frame in which the canvas was first drawn on. */
  drawn: number;
}

/** Runs in the page. */
async function load(tag: string, watch: number): Promise<Load> {
  const tasks: number[] = [];
  const pause = (time: number) => new Promise((resolve) => setTimeout(resolve, time));
  await pause(0);
  new PerformanceObserver((list) => {
    tasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  const began = performance.now();
  const drawn = await new Promise<number>((resolve) => {
    prototype.drawImage = function (this: CanvasRenderingContext2D, ...values) {
      drawImage.apply(this, values);
      if (!this.canvas.isConnected) return;
      prototype.drawImage = drawImage;
      setTimeout(() => resolve(performance.now() - began));
    };
    const script = Object.assign(document.createElement('script'), { src: `/${tag}/${tag}.js` });
    document.body.append(document.createElement(tag), script);
  });
  await pause(watch);
  return { tasks, drawn };
}

/** In a process of its own, so that no code is compiled yet. */
async function loadInNewProcess(browser: Browser, url: string, tag: string): Promise<Load> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(PHONE);
  await page.goto(url);
  await sleep(SETTLE);
  await page.emulateCPUThrottling(SLOWDOWN);
  return page.evaluate(load, tag, WATCH).finally(() => context.close());
}

export async function benchStartUp(cdn: string): Promise<void> {
  const tags = [DINOSAUR, ...Object.keys(START_STAGES)];
  const server = await serve({
    ...Object.fromEntries(tags.map((tag) => [`/${tag}/`, cdn])),
    [`/${DINOSAUR}/`]: path.dirname(buildDinosaur()),
    '/': (_: unknown, response: ServerResponse) =>
      response.end('<!doctype html><meta name="viewport" content="width=device-width"><p>A page.'),
  });
  const browser: Browser = await launchBrowser();
  const loads = tags.map((): Load[] => []);
  // Turn about, so that a slow minute is slow for all.
  for (let round = 0; round < LOADS; round++)
    for (const [index, tag] of tags.entries())
      loads[index].push(await loadInNewProcess(browser, server.url, tag));
  await Promise.all([browser.close(), server.close()]);

  const median = (of: Load[], measure: (load: Load) => number) => percentile(of.map(measure), 0.5);
  const blocking = ({ tasks }: Load) => sum(tasks.map((time) => time - LONG_TASK));
  printTable(
    loads.map((each, index) => ({
      tag: tags[index],
      'blocking ms': whole(median(each, blocking)),
      "of the dinosaur's": (median(each, blocking) / median(loads[0], blocking)).toFixed(2),
      'longest task': whole(median(each, ({ tasks }) => Math.max(0, ...tasks))),
      'drawn after': whole(median(each, ({ drawn }) => drawn)),
    })),
  );
}
