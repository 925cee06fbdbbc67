/** `npm run test:firefox`: the browser tests again, in the Firefox that FIREFOX_PATH names or that is found. */
import { chromeLauncher } from '@web/test-runner-chrome';
import { startTestRunner } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { ensureFirefox } from './browser.mjs';
import { shared } from './test-runner.mjs';

const executablePath = ensureFirefox();
const CALM = 'test/browser/guest/reduced-motion.test.ts';

const firefox = (extraPrefsFirefox = {}) => [
  chromeLauncher({
    puppeteer,
    launchOptions: { browser: 'firefox', executablePath, extraPrefsFirefox },
  }),
];

// These render offline in steps, which Firefox cannot, or need a live context to run.
const NEEDS_CHROMIUM = 'test/browser/audio/**';
const files = process.argv.length > 2 ? process.argv.slice(2) : ['test/browser/**/*.test.ts'];
// Firefox cannot be told to prefer reduced motion while it runs, so those tests get one of their own.
const groups = [
  { name: 'all', files: [...files, `!${CALM}`, `!${NEEDS_CHROMIUM}`], browsers: firefox() },
  { name: 'reduced motion', files: CALM, browsers: firefox({ 'ui.prefersReducedMotion': 1 }) },
];
await startTestRunner({
  config: { ...shared, groups, browsers: groups[0].browsers },
  readCliArgs: false,
  readFileConfig: false,
});
