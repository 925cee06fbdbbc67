/** Opens a browser for the scripts that drive whole pages. */
import puppeteer from 'puppeteer-core';
import { BROWSER_ARGS, ensureBrowser, findBrowser } from './browser.mjs';

export async function launchBrowser(args = []) {
  await ensureBrowser();
  return puppeteer.launch({ executablePath: findBrowser(), args: [...BROWSER_ARGS, ...args] });
}
