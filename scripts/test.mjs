/** `npm test`: every check, from a fresh clone. */
import { constants, setPriority } from 'node:os';
import { ensureBrowser } from './browser.mjs';
import { fail, npm, startQuietly, succeeds } from './commands.mjs';
import { ensureDependencies } from './install.mjs';

ensureDependencies();
if (!process.argv.includes('--built')) {
  npm('run', 'build');
  npm('run', 'build:leaderboard');
}
await ensureBrowser();

// Browser tests mostly wait for frames, so the other checks use the time that they leave.
const browserTests = startQuietly('npm run test:browser');
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
const failed = ['lint', 'typecheck', 'test:node', 'test:leaderboard'].filter(
  (check) => !succeeds(`npm run ${check}`, [], { shell: true }),
);
if (!(await browserTests.show())) failed.push('test:browser');

if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
console.log('\nAll checks passed.');
