/** `npm test`: every check, from a fresh clone, on two cores at once. */
import { ensureBrowser } from './browser.mjs';
import { fail, npm, startQuietly, succeeds } from './commands.mjs';
import { ensureDependencies } from './install.mjs';
import { pageOf, writeSuites } from './suites.mjs';

ensureDependencies();
await ensureBrowser();

// The Node tests read the source, so they need not wait for the build.
const started = [startQuietly('npm run test:node')];
if (!process.argv.includes('--built')) {
  npm('run', 'build');
  npm('run', 'build:leaderboard');
}
// One browser runs one suite at a time, so each long suite has a browser, and the rest share a third.
const suites = writeSuites('test/browser', pageOf);
const isLong = (suite) => /\/(games|guest)\.test\.ts$/.test(suite);
for (const files of [...suites.filter(isLong), suites.filter((suite) => !isLong(suite)).join(' ')])
  started.push(startQuietly(`npm run test:browser -- --files ${files}`));

const failed = ['lint', 'typecheck', 'test:leaderboard']
  .map((check) => `npm run ${check}`)
  .filter((command) => !succeeds(command, [], { shell: true }));
for (const { command, show } of started) if (!(await show())) failed.push(command);

if (failed.length > 0) fail(`Failed:\n${failed.join('\n')}`);
console.log('\nAll checks passed.');
