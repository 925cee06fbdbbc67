/** `npm run test:firefox`: the suites that all games share, in the Firefox that FIREFOX_PATH names or that is found. */
import { chromeLauncher } from '@web/test-runner-chrome';
import { startTestRunner } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { ensureFirefox } from './browser.mjs';
import { pageOf, writeSuites } from './suites.mjs';
import { shared } from './test-runner.mjs';

const executablePath = ensureFirefox();
const CALM = 'test/browser/guest/reduced-motion.test.ts';

// On a busy machine a tap can last long enough to be a long press, which makes no click.
const NO_LONG_PRESS = { 'apz.max_tap_time': 60_000 };

const firefox = (prefs = {}) => [
  chromeLauncher({
    puppeteer,
    launchOptions: {
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: { ...NO_LONG_PRESS, ...prefs },
    },
  }),
];

// The audio tests could not be among these: they render offline in steps, which Firefox cannot.
const SHARED =
  /^(hashes\.|together\.|kit-pointer\.|element\/(attributes|games|replays|rounds)\.|guest\/)/;
const sharedPageOf = (file) => SHARED.test(file) && !CALM.endsWith(file) && pageOf(file);
const files =
  process.argv.length > 2 ? process.argv.slice(2) : writeSuites('test/browser', sharedPageOf);
// Firefox cannot be told to prefer reduced motion while it runs, so those tests get one of their own.
const groups = [
  { name: 'all', files: [...files, `!${CALM}`], browsers: firefox() },
  { name: 'reduced motion', files: CALM, browsers: firefox({ 'ui.prefersReducedMotion': 1 }) },
];
await startTestRunner({
  config: { ...shared, groups, browsers: groups[0].browsers },
  readCliArgs: false,
  readFileConfig: false,
});
