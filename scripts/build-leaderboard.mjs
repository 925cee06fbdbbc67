/** Builds the server package, after the games if they are not built. This also checks its types. */
import { rmSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT, succeeds } from './commands.mjs';
import { ensureDependencies } from './install.mjs';

ensureDependencies();
if (!process.argv.includes('--built')) await import('./prepare.mjs');
rmSync(path.join(ROOT, 'leaderboard/dist'), { recursive: true, force: true });
if (!succeeds(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'leaderboard']))
  fail('The leaderboard did not build.');
