/** `npm run test:leaderboard`: the server's tests, after `build:leaderboard`. They run on SQLite and, with TEST_POSTGRES set, on PostgreSQL. */
import { fail, succeeds } from './commands.mjs';

const tests = ['server', 'guards', 'names', 'databases'].map(
  (name) => `leaderboard/test/${name}.test.mjs`,
);
if (
  !succeeds(process.execPath, ['--test', '--test-reporter=spec', '--test-concurrency=1', ...tests])
)
  fail("The leaderboard's tests failed.");
