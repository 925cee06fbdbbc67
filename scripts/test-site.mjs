/** `npm run test:site`: opens the demo and Storybook. It needs dist and storybook-static built. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT, succeeds } from './commands.mjs';

const NEEDED = {
  'dist/cdn/all.js': 'build',
  'leaderboard/dist/cli.js': 'build:leaderboard',
  'storybook-static/index.json': 'build:storybook',
};

for (const [file, script] of Object.entries(NEEDED)) {
  if (!existsSync(path.join(ROOT, file))) fail(`${file} is missing. Run "npm run ${script}".`);
}
if (!succeeds(process.execPath, ['scripts/build-demo.mjs'])) fail('The demo did not build.');
const tests = ['demo', 'builder', 'kiosk', 'leaderboard', 'storybook'].map(
  (name) => `test/site/${name}.test.mjs`,
);
if (
  !succeeds(process.execPath, ['--test', '--test-reporter=spec', '--test-concurrency=1', ...tests])
)
  fail('The site tests failed.');
