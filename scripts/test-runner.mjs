/** What the Chromium and Firefox runs of the browser tests have in common. */
import { esbuildPlugin } from '@web/dev-server-esbuild';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { conditionsPlugin, flakyCdn, servedPages } from './conditions-plugin.mjs';
import { freePort, HOST } from './static-server.mjs';
import { touchPlugin } from './touch-plugin.mjs';

export const shared = {
  hostname: HOST,
  port: await freePort(),
  // A page behind another gets no animation frames and no focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  // Lit's production build, which is what users run.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  middleware: [servedPages, flakyCdn()],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
    touchPlugin(),
    conditionsPlugin(),
  ],
  // Generous, so that a busy machine fails no test.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000, grep: process.env.GREP } },
};
