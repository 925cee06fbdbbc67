/** `npm start`: from a fresh clone to the demo, with a live leaderboard. */
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { npmQuietly, ROOT } from './commands.mjs';
import { ensureDependencies } from './install.mjs';

const DEFAULT_PORT = 8080;

ensureDependencies();
console.log('Building the games and the leaderboard. This can take a minute.');
npmQuietly('run', 'build:demo');
npmQuietly('run', 'build:leaderboard');
// Only now are its packages sure to be there.
const { serveLiveDemo } = await import('./live-demo.mjs');
mkdirSync(path.join(ROOT, '.cache'), { recursive: true });
const { url } = await serveLiveDemo({
  database: `file:${path.join(ROOT, '.cache/leaderboard.db')}`,
  port: Number(process.env.PORT) || DEFAULT_PORT,
});
console.log(`\nThe demo is at ${url}\nPress Ctrl+C to stop.`);
