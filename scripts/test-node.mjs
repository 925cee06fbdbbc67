/** Runs the Node tests. They are bundled first, because under tsx the pilots play at half speed. */
import { readFileSync } from 'node:fs';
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

const [suite] = writeSuites('test/node', () => 'node');
const bundle = suite.replace(/\.ts$/, '.js');
await build({
  absWorkingDir: ROOT,
  entryPoints: [suite],
  outfile: bundle,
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
if (!succeeds(process.execPath, [...options, bundle])) fail('The Node tests failed.');
