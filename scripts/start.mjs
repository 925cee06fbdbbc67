/** `npm start`: from a fresh clone to the demo page. */
import path from 'node:path';
import { npm, ROOT } from './commands.mjs';
import { ensureDependencies } from './install.mjs';
import { serve } from './static-server.mjs';

const DEFAULT_PORT = 8080;

ensureDependencies();
npm('run', 'build:demo');
const { url } = await serve(
  { '/': path.join(ROOT, 'demo-static') },
  { port: Number(process.env.PORT) || DEFAULT_PORT },
);
console.log(`\nThe demo is at ${url}\nPress Ctrl+C to stop.`);
