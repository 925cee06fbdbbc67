/** Runs other programs from the project's root. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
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

/** Only as root on Debian, as in CI. Elsewhere it does nothing. */
export function installFromApt(...names) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.log(`Installing ${names.join(', ')} with apt-get.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (!succeeds('apt-get', ['update', '-qq'], { env })) return;
  succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env });
}
