/** What the Chromium and Firefox runs of the browser tests have in common. */
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { bundlePlugin } from './bundle-plugin.mjs';
import { conditionsPlugin, flakyCdn, servedPages } from './conditions-plugin.mjs';
import { freePort, HOST } from './static-server.mjs';
import { touchPlugin } from './touch-plugin.mjs';

export const shared = {
  hostname: HOST,
  port: await freePort(),
  // A page behind another gets no animation frames and no focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  nodeResolve: true,
  middleware: [servedPages, flakyCdn()],
  plugins: [
    bundlePlugin(),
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
  testsFinishTimeout: 1_000_000,
  testFramework: { config: { timeout: 60_000, grep: process.env.GREP } },
};
