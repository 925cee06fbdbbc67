/** `npm run bench`. Compiled first, because tsx wraps every closure and would slow what is measured. */
import { rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { ROOT } from './commands.mjs';

const outfile = path.join(ROOT, `.cache/bench-${process.pid}.mjs`);
const entryPoints = [path.join(ROOT, 'bench/index.ts')];
buildSync({
  entryPoints,
  outfile,
  bundle: true,
  // Folds constants into the code, as the CDN build does.
  minifySyntax: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});
process.on('exit', () => rmSync(outfile));
await import(pathToFileURL(outfile));
