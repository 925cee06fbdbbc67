/** `npm run test:node`: every test in test/node, in one process. Arguments go to Node's runner. */
import { fail, succeeds } from './commands.mjs';
import { writeSuites } from './suites.mjs';

const suites = writeSuites('test/node', () => 'node');
const options = ['--import=tsx', '--test', '--test-reporter=spec', ...process.argv.slice(2)];
if (!succeeds(process.execPath, [...options, ...suites])) fail('The Node tests failed.');
