/** `npm run build`: the modules with their types, then the CDN scripts and the frameworks' types from them. */
import { fail, succeeds } from './commands.mjs';
import { compile } from './compile.mjs';

compile('tsconfig.build.json', 'dist');
if (!succeeds('rollup --config --failAfterWarnings', [], { shell: true }))
  fail('The CDN scripts did not build.');
await import('./host-types.mjs');
