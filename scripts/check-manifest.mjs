/** Fails if custom-elements.json is not what the source now gives. Leaves the file as it is. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT, succeeds } from './commands.mjs';

const SCRATCH = '.cache/manifest';

function manifestIn(folder) {
  const file = path.join(ROOT, folder, 'custom-elements.json');
  return existsSync(file) ? JSON.stringify(JSON.parse(readFileSync(file, 'utf8'))) : undefined;
}

// On Windows npm is a batch file, which only a shell can start.
if (!succeeds(`npm run -s manifest -- --outdir ${SCRATCH}`, [], { shell: true }))
  fail('The analyzer failed.');
const fresh = manifestIn(SCRATCH) ?? fail('The analyzer wrote no manifest.');
if (fresh !== manifestIn('.')) {
  fail('custom-elements.json is stale. Run "npm run manifest" and commit the result.');
}
