/** Bundles the rooms server, so that its package holds the code that it shares with the other two. */
import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './commands.mjs';

await build({
  absWorkingDir: path.join(ROOT, 'rooms'),
  // The last two are for `npm start`, the tests and the bench.
  entryPoints: ['src/cli.ts', 'src/server.ts', 'src/race.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
