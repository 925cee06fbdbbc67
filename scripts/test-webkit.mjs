/** `npm run test:webkit`: plays the built CDN scripts in WebKitGTK. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT, succeeds } from './commands.mjs';
import { ensureWebKit } from './webkit.mjs';

if (!existsSync(path.join(ROOT, 'dist/cdn/all.js')))
  fail('dist/cdn is missing. Run "npm run build".');
ensureWebKit();
if (!succeeds(process.execPath, ['--test-reporter=spec', 'test/webkit/webkit.test.mjs']))
  fail('The WebKit tests failed.');
