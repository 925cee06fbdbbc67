/** `npm run typecheck`: the source, and then the rules and pilots without the DOM. */
import { compile } from './compile.mjs';

compile('tsconfig.json');
compile('tsconfig.pure.json');
