/** Serves the built demo with a live leaderboard, as the last step of `npm start`. */
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './commands.mjs';
import { serveLiveDemo } from './live-demo.mjs';

const DEFAULT_PORT = 8080;

const file = path.join(ROOT, '.cache/leaderboard.db');
// New at each start, because any page that this machine's browser opens could try a fixed one.
const adminToken = process.env.ADMIN_TOKEN || randomBytes(16).toString('hex');

mkdirSync(path.dirname(file), { recursive: true });
const { url } = await serveLiveDemo({
  database: `file:${file}`,
  port: Number(process.env.PORT) || DEFAULT_PORT,
  adminToken,
});
console.log(`
The demo is at ${url}
Its scores are kept in ${file}
Its admin page is at ${url}leaderboard/admin
${process.env.ADMIN_TOKEN ? 'Sign in there with your ADMIN_TOKEN.' : `Sign in there with this token, which is new at each start: ${adminToken}`}
Press Ctrl+C to stop.`);
