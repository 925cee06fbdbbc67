import { ensureBrowser } from './scripts/browser.mjs';
import { launchBrowser } from './scripts/page.mjs';
import { pageOf, writeSuites } from './scripts/suites.mjs';
import { shared } from './scripts/test-runner.mjs';

/**
 * A launcher that opens a new tab for each suite. The stock one reuses its tab, and a tab that has
 * seen two fingers can drop every touch after a navigation.
 */
function newTabLauncher() {
  const tabs = new Map();
  let browser;
  return {
    name: 'Chrome',
    // Tells the runner's commands that `getPage` gives a Puppeteer page.
    type: 'puppeteer',
    async startSession(id, url) {
      browser ??= launchBrowser();
      tabs.set(id, await (await browser).newPage());
      await tabs.get(id).goto(url);
    },
    async stopSession(id) {
      const tab = tabs.get(id);
      tabs.delete(id);
      await tab.close();
      return {};
    },
    startDebugSession: async (_id, url) => console.log(`Open ${url} in your browser.`),
    stop: async () => (await browser)?.close(),
    isActive: (id) => tabs.has(id),
    getPage: (id) => tabs.get(id),
    getBrowserUrl: (id) => tabs.get(id).url(),
  };
}

/** `npm test` runs the two long suites and the rest as three tasks, which BROWSER_TESTS names. */
function chosenPageOf(file) {
  const page = pageOf(file);
  const part = ['games', 'guest'].includes(page) ? page : 'other';
  return part === (process.env.BROWSER_TESTS ?? part) && page;
}

// Here, because a first install could outlast the time that a suite has to start.
await ensureBrowser();

export default {
  ...shared,
  files: writeSuites('test/browser', chosenPageOf),
  browsers: [newTabLauncher()],
};
