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

/** A folder's files share a process, and so the time that starting one and warming the rules takes. */
const suites = new Map();
for (const file of files) {
  const [name] = file.split(/[\\/.]/);
  suites.set(name, [...(suites.get(name) ?? []), path.join(FOLDER, file)]);
}

process.on('exit', () => rmSync(OUTPUT, { recursive: true, force: true }));
const bundles = [];
for (const [name, sources] of suites) {
  const outfile = path.join(OUTPUT, `${name}.js`);
  const contents = sources.map((source) => `import ${JSON.stringify(source)};`).join('\n');
  await build({
    stdin: { contents, resolveDir: FOLDER },
    outfile,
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
  bundles.push(outfile);
}

const options = [
  '--enable-source-maps',
  '--test',
  '--test-reporter=spec',
  ...process.argv.slice(2),
];
if (!succeeds(process.execPath, [...options, ...bundles])) fail('The Node tests failed.');
