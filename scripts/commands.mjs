/** Runs other programs from the project's root. Uses only Node, so it works before any install. */
import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program to its end with its output shown, and tells whether it succeeded. */
export function succeeds(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** Runs npm, and ends this process if that fails. */
export function npm(...args) {
  const command = ['npm', ...args].join(' ');
  // On Windows npm is a batch file, which only a shell can start.
  if (!succeeds(command, [], { shell: true })) fail(`"${command}" failed.`);
}
