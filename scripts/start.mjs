/** Serves the built demo with a live leaderboard, as the last step of `npm start`. */
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './commands.mjs';
import { serveLiveDemo } from './live-demo.mjs';

const DEFAULT_PORT = 8080;

mkdirSync(path.join(ROOT, '.cache'), { recursive: true });
const { url } = await serveLiveDemo({
  database: `file:${path.join(ROOT, '.cache/leaderboard.db')}`,
  port: Number(process.env.PORT) || DEFAULT_PORT,
});
console.log(`\nThe demo is at ${url}\nPress Ctrl+C to stop.`);
