/** Lists the Node tests itself: Node 20 expands no glob, and passes when it has found no test. */
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT, succeeds } from './commands.mjs';

const FOLDER = path.join(ROOT, 'test/node');

const files = (existsSync(FOLDER) ? readdirSync(FOLDER, { recursive: true }) : [])
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => path.relative(ROOT, path.join(FOLDER, file)))
  .sort();
if (!files.length) fail('Found no *.test.ts under test/node.');

const options = ['--import', 'tsx', '--test', '--test-reporter=spec', ...process.argv.slice(2)];
if (!succeeds(process.execPath, [...options, ...files])) fail('The Node tests failed.');
