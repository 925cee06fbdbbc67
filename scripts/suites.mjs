/**
 * Test files run together as suites, each in one process or page. So they share the time that it
 * takes to start one, to warm the rules and to bake the art.
 */
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT } from './commands.mjs';

/** The tests under a folder, each as its path from there, with forward slashes. */
function testsIn(folder) {
  return readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => file.replaceAll(path.sep, '/'))
    .sort();
}

/** A browser test's suite. The guest folder is about half of the work; a file at the top is alone. */
export function pageOf(file) {
  if (/^(guest|leaderboard)\//.test(file)) return path.dirname(file);
  return file.includes('/') ? 'games' : path.basename(file, '.test.ts');
}

/**
 * Writes a module for each suite that `suiteOf` names, and gives their paths from the project's
 * root. A file with no suite is left out. The modules last as long as this process.
 */
export function writeSuites(folder, suiteOf) {
  const files = testsIn(folder).filter(suiteOf);
  // Node's runner would pass.
  if (files.length === 0) fail(`Found no *.test.ts under ${folder}.`);

  mkdirSync(path.join(ROOT, '.cache'), { recursive: true });
  const scratch = mkdtempSync(path.join(ROOT, '.cache/suites-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

  return [...new Set(files.map(suiteOf))].map((name) => {
    const imports = files
      .filter((file) => suiteOf(file) === name)
      .map((file) => `import '../../${folder}/${file}';\n`);
    const suite = `.cache/${path.basename(scratch)}/${name}.test.ts`;
    writeFileSync(path.join(ROOT, suite), imports.join(''));
    return suite;
  });
}
