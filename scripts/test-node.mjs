/** Runs the Node tests. They are bundled first, because under tsx the pilots play at half speed. */
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fail, ROOT, succeeds } from './commands.mjs';

const FOLDER = path.join(ROOT, 'test/node');
const OUTPUT = path.join(ROOT, `.cache/test-node-${process.pid}`);

// Listed here: Node 20 expands no glob, and passes when it has found no test.
const files = (existsSync(FOLDER) ? readdirSync(FOLDER, { recursive: true }) : [])
  .filter((file) => file.endsWith('.test.ts'))
  .sort();
if (!files.length) fail('Found no *.test.ts under test/node.');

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

process.on('exit', () => rmSync(OUTPUT, { recursive: true, force: true }));
await build({
  entryPoints: files.map((file) => path.join(FOLDER, file)),
  outbase: FOLDER,
  outdir: OUTPUT,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  sourcemap: true,
  plugins: [ownAddress],
});

const bundles = files.map((file) => path.join(OUTPUT, file.replace(/ts$/, 'js')));
const options = [
  '--enable-source-maps',
  '--test',
  '--test-reporter=spec',
  ...process.argv.slice(2),
];
if (!succeeds(process.execPath, [...options, ...bundles])) fail('The Node tests failed.');
