/** Serves the built demo with a live leaderboard and rooms, as the last step of `npm start`. */
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { startRooms } from '../rooms/dist/server.js';
import { ROOT } from './commands.mjs';
import { serveLiveDemo } from './live-demo.mjs';
import { HOST } from './static-server.mjs';

const DEFAULT_PORT = 8080;

const { lan } = parseArgs({ options: { lan: { type: 'boolean' } } }).values;
const host = lan ? '0.0.0.0' : HOST;

function forPhones(port, roomsPort) {
  if (!lan) return 'To let phones on this network join a room, run: npm start -- --lan';
  const pages = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/digger-game-room.html`);
  if (pages.length === 0) return 'This machine is on no network that a phone could join.';
  return `To let phones on this network join, create the room at ${pages.join(' or ')}
A firewall must let them reach the ports ${port} and ${roomsPort}.`;
}

const file = path.join(ROOT, '.cache/leaderboard.db');
// New at each start, because any page that this machine's browser opens could try a fixed one.
const adminToken = process.env.ADMIN_TOKEN || randomBytes(16).toString('hex');

mkdirSync(path.dirname(file), { recursive: true });
const rooms = await startRooms({ host, port: Number(process.env.ROOMS_PORT) || 0 });
const { url, port } = await serveLiveDemo({
  host,
  roomsPort: rooms.port,
  database: `file:${file}`,
  port: Number(process.env.PORT) || DEFAULT_PORT,
  adminToken,
});
console.log(`
The demo is at ${url}
Its scores are kept in ${file}
Its admin page is at ${url}leaderboard/admin
${process.env.ADMIN_TOKEN ? 'Sign in there with your ADMIN_TOKEN.' : `Sign in there with this token, which is new at each start: ${adminToken}`}
Its live rooms are at ${url}digger-game-room.html
${forPhones(port, rooms.port)}
Press Ctrl+C to stop.`);
