/** Bundles the leaderboard's admin page, with its Lit, as the last step of that package's build. */
import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './commands.mjs';

await build({
  absWorkingDir: path.join(ROOT, 'leaderboard'),
  entryPoints: ['admin/admin.ts', 'admin/admin.css'],
  outdir: 'dist/admin',
  bundle: true,
  minify: true,
  target: 'es2022',
  legalComments: 'none',
  banner: {
    js: '/*! arcade-leaderboard, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */',
  },
});
