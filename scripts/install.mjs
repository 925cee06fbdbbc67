import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fail, npmQuietly, ROOT } from './commands.mjs';

const readJson = (...parts) => JSON.parse(readFileSync(path.join(ROOT, ...parts), 'utf8'));

function checkNode() {
  const least = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) < 0) {
    fail(`This project needs Node ${least} or later, not ${process.versions.node}.`);
  }
}

function isInstalled([folder, { version, optional }]) {
  // Optional packages are mostly binaries for other platforms.
  if (!existsSync(path.join(ROOT, folder, 'package.json'))) return Boolean(optional);
  return readJson(folder, 'package.json').version === version;
}

/** Installs the dependencies, unless they are all there in the lockfile's versions. */
export function ensureDependencies() {
  checkNode();
  const locked = Object.entries(readJson('package-lock.json').packages);
  if (locked.filter(([folder]) => folder).every(isInstalled)) return;
  console.log('Installing dependencies.');
  // No dependency needs its script, and ours would build before the caller does.
  npmQuietly('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
