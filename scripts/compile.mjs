/**
 * Compiles with TypeScript 7, which is native and about ten times as quick. The `typescript`
 * package stays at 6 for the tools that call its API, so a bare `tsc` could be either.
 */
import { rmSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT, succeeds } from './commands.mjs';

const TSC = 'node_modules/typescript-native/bin/tsc';

/** Checks a project's types. Its `output` folder, if it has one, is emptied first. */
export function compile(project, output) {
  if (output) rmSync(path.join(ROOT, output), { recursive: true, force: true });
  if (!succeeds(process.execPath, [TSC, '-p', project])) fail(`${project} did not compile.`);
}
