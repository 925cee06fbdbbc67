import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { BROWSER_ARGS, findBrowser, NO_BROWSER } from './scripts/browser.mjs';
import { fail } from './scripts/commands.mjs';
import { freePort, HOST } from './scripts/static-server.mjs';
import { touchPlugin } from './scripts/touch-plugin.mjs';

const executablePath = findBrowser() ?? fail(NO_BROWSER);

export default {
  files: 'test/browser/**/*.test.ts',
  hostname: HOST,
  port: await freePort(),
  // A page behind another gets no animation frames and no focus.
  concurrency: 1,
  // Lit's production build, which is what users run.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [chromeLauncher({ launchOptions: { executablePath, args: BROWSER_ARGS } })],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
    touchPlugin(),
  ],
  // Generous, so that a busy machine fails no test.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
};
