/** Serves each suite or test file as one bundle: its 250 modules, fetched one by one, cost more than most tests. */
import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './commands.mjs';

export const bundlePlugin = () => ({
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
