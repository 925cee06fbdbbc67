/** `npm test`: every check, from a fresh clone. Stops at the first that fails. */
import { ensureBrowser } from './browser.mjs';
import { npm } from './commands.mjs';
import { ensureDependencies } from './install.mjs';

ensureDependencies();
if (!process.argv.includes('--built')) npm('run', 'build');
for (const check of ['lint', 'typecheck', 'test:node']) npm('run', check);
await ensureBrowser();
npm('run', 'test:browser');
console.log('\nAll checks passed.');
