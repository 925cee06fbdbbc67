/** What the Chromium and Firefox runs of the browser tests have in common. */
import path from 'node:path';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { build } from 'esbuild';
import { ROOT } from './commands.mjs';
import { conditionsPlugin, flakyCdn, servedPages, touchPlugin } from './conditions-plugin.mjs';
import { freePort, HOST } from './static-server.mjs';

/** Serves each suite or test file as one bundle: its 250 modules, fetched one by one, cost more than most tests. */
const bundlePlugin = () => ({
  name: 'bundle-tests',
  async serve({ path: address }) {
    if (!address.endsWith('.test.ts')) return;
    const entry = path.join(ROOT, address);
    const { outputFiles } = await build({
      entryPoints: [entry],
      outdir: path.dirname(entry),
      write: false,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      // Lit's production build, which is what users run.
      conditions: ['production'],
      // The runner's socket, and what a test loads on demand.
      external: ['/__web-dev-server__*', 'chai-a11y-axe', '*/dist/cdn/headless.js'],
      // The package's own `sideEffects` names no test helper.
      ignoreAnnotations: true,
      sourcemap: 'inline',
      sourcesContent: false,
    });
    return { body: outputFiles[0].text, type: 'js' };
  },
});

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
