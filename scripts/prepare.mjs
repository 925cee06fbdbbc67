/** The `prepare` script, which lets an install from a git URL work. npm runs it twice for one. */
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { npm, ROOT } from './commands.mjs';

const changed = (file) => statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const inside = (folder) =>
  readdirSync(path.join(ROOT, folder), { recursive: true }).map((file) => path.join(folder, file));

const sources = [
  ...inside('src'),
  ...inside('scripts'),
  'rollup.config.mjs',
  'custom-elements.json',
  'tsconfig.json',
  'tsconfig.build.json',
];
// The framework types are the last thing that a build writes.
if (changed('dist/svelte.d.ts') <= Math.max(...sources.map(changed))) npm('run', 'build');
