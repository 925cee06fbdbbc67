/** Builds the server package, after the games if they are not built. This also checks its types. */
import { compile } from './compile.mjs';
import { ensureDependencies } from './install.mjs';

ensureDependencies();
if (!process.argv.includes('--built')) await import('./prepare.mjs');
compile('leaderboard/tsconfig.json', 'leaderboard/dist');
