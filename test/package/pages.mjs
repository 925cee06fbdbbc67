/** Visits built pages as a player would. */
import assert from 'node:assert/strict';
import { launchBrowser } from '../../scripts/page.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { seedRandom } from '../seed-random.mjs';

const PATIENCE = 90_000; // ms
/** Lit's development build announces itself. */
const HARMLESS = /^Lit is in dev mode/;

let browser;
let lastVisit = Promise.resolve();

async function visitNow(site, act) {
  browser ??= await launchBrowser();
  const server = typeof site === 'string' ? { url: site } : await serve(site);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.evaluateOnNewDocument(seedRandom);
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const isComplaint = ['error', 'warn'].includes(message.type());
    if (isComplaint && !HARMLESS.test(message.text())) complaints.push(message.text());
  });
  // A page that names another host fails, and never reaches it.
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const isOurs = [new URL('/', server.url).href, 'data:'].some((start) =>
      request.url().startsWith(start),
    );
    return isOurs ? request.continue() : request.abort();
  });
  try {
    await page.goto(server.url);
    assert.deepEqual(complaints, []);
    await act(page);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
    await server.close?.();
  }
}

/**
 * `site` is an address, or the folders to serve. It fails on any console error or warning. One page
 * at a time, since a hidden one gets no frames.
 */
export function visit(site, act) {
  const done = lastVisit.then(() => visitNow(site, act));
  lastVisit = done.catch(() => {});
  return done;
}

export const closeBrowser = () => browser?.close();

/** Starts a game by keyboard and hands it to the AI, until the page's own listener shows a score. */
export async function playUntilScore(page) {
  await page.waitForSelector('digger-game >>> canvas');
  await page.$eval('digger-game', (game) => game.focus());
  await page.keyboard.press('Enter');
  await page.waitForSelector('digger-game:state(playing)');
  await page.keyboard.press('KeyI');
  await page.keyboard.press('Digit3');
  await page.waitForFunction(() => Number(document.querySelector('output').textContent) > 0);
}
