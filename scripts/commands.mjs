/** Runs other programs from the project's root. Uses only Node, so it works before any install. */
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

/** Runs npm, and ends this process if that fails. */
export function npm(...args) {
  const command = ['npm', ...args].join(' ');
  // On Windows npm is a batch file, which only a shell can start.
  if (!succeeds(command, [], { shell: true })) fail(`"${command}" failed.`);
}

/** As `npm`, but its output shows only if it fails. */
export function npmQuietly(...args) {
  const command = ['npm', ...args].join(' ');
  const options = { cwd: ROOT, shell: true, encoding: 'utf8', maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(command, options);
  if (status !== 0) fail(`${stdout}${stderr}\n"${command}" failed.`);
}

/** Only as root on Debian, as in CI. Elsewhere it does nothing. */
export function installFromApt(...names) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.log(`Installing ${names.join(', ')} with apt-get.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (!succeeds('apt-get', ['update', '-qq'], { env })) return;
  succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env });
}
