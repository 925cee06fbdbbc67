import { chromeLauncher } from '@web/test-runner-chrome';
import { BROWSER_ARGS, findBrowser, NO_BROWSER } from './scripts/browser.mjs';
import { fail } from './scripts/commands.mjs';
import { pageOf, writeSuites } from './scripts/suites.mjs';
import { shared } from './scripts/test-runner.mjs';

const chrome = chromeLauncher({
  launchOptions: { executablePath: findBrowser() ?? fail(NO_BROWSER), args: BROWSER_ARGS },
});

// A fresh tab for each suite: one that has seen two fingers can drop every touch after a navigation.
const stopSession = chrome.stopSession.bind(chrome);
chrome.stopSession = async (id) => {
  const result = await stopSession(id);
  for (const { puppeteerPage } of chrome.inactivePages.splice(0)) await puppeteerPage.close();
  return result;
};

export default {
  ...shared,
  files: writeSuites('test/browser', pageOf),
  browsers: [chrome],
};
