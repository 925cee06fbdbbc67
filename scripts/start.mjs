/** `npm start`: from a fresh clone to the demo page. */
import path from 'node:path';
import { npmQuietly, ROOT } from './commands.mjs';
import { ensureDependencies } from './install.mjs';

const DEFAULT_PORT = 8080;

ensureDependencies();
console.log('Building the games. This can take a minute.');
npmQuietly('run', 'build:demo');
// Only now is its package sure to be installed.
const { serve } = await import('./static-server.mjs');
const { url } = await serve(
  { '/': path.join(ROOT, 'demo-static') },
  { port: Number(process.env.PORT) || DEFAULT_PORT },
);
console.log(`\nThe demo is at ${url}\nPress Ctrl+C to stop.`);
