import { chromeLauncher } from '@web/test-runner-chrome';
import { BROWSER_ARGS, findBrowser, NO_BROWSER } from './scripts/browser.mjs';
import { fail } from './scripts/commands.mjs';
import { shared } from './scripts/test-runner.mjs';

export default {
  ...shared,
  files: 'test/browser/**/*.test.ts',
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: findBrowser() ?? fail(NO_BROWSER), args: BROWSER_ARGS },
    }),
  ],
};
