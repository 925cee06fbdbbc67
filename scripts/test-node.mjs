/** Runs the Node tests. They are bundled first, because under tsx the pilots play at half speed. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fail, ROOT, succeeds } from './commands.mjs';
import { writeSuites } from './suites.mjs';

/** So that a test still finds the fixtures beside its source. */
const ownAddress = {
  name: 'own-address',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.test\.ts$/ }, ({ path: file }) => ({
      loader: 'ts',
      contents: readFileSync(file, 'utf8').replaceAll(
        'import.meta.url',
        JSON.stringify(pathToFileURL(file)),
      ),
    })),
};

const suites = writeSuites('test/node');
await build({
  absWorkingDir: ROOT,
  entryPoints: suites,
  outdir: path.dirname(suites[0]),
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  // The package's own `sideEffects` names no test.
  ignoreAnnotations: true,
  sourcemap: true,
  sourcesContent: false,
  plugins: [ownAddress],
});

const options = [
  '--enable-source-maps',
  '--test',
  '--test-reporter=spec',
  ...process.argv.slice(2),
];
const bundles = suites.map((suite) => suite.replace(/\.ts$/, '.js'));
if (!succeeds(process.execPath, [...options, ...bundles])) fail('The Node tests failed.');
