/** `npm test`: every check, from a fresh clone, on two cores at once. */
import { ensureBrowser } from './browser.mjs';
import { npm } from './commands.mjs';
import { ensureDependencies } from './install.mjs';
import { finish, lane } from './lanes.mjs';
import { pageOf, writeSuites } from './suites.mjs';

ensureDependencies();
await ensureBrowser();

// The Node tests read the source, so they need not wait for the build.
const nodeTests = lane('npm run test:node');
if (!process.argv.includes('--built')) {
  npm('run', 'build');
  npm('run', 'build:leaderboard');
}
// One browser runs one suite at a time, so each long suite has a browser, and the rest share a third.
const suites = writeSuites('test/browser', pageOf);
const isLong = (suite) => /\/(games|guest)\.test\.ts$/.test(suite);
const browsers = [...suites.filter(isLong), suites.filter((suite) => !isLong(suite)).join(' ')];

await finish([
  nodeTests,
  ...browsers.map((files) => lane(`npm run test:browser -- --files ${files}`)),
  lane('npm run lint', 'npm run typecheck', 'npm run test:leaderboard'),
]);
