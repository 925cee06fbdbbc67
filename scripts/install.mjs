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

function isInstalled(project, [folder, { version, optional, link }]) {
  // Optional packages are mostly binaries for other platforms.
  if (!existsSync(path.join(ROOT, project, folder, 'package.json'))) return Boolean(optional);
  return link || readJson(project, folder, 'package.json').version === version;
}

/** Installs both packages' dependencies, unless they are all there in the lockfiles' versions. */
export function ensureDependencies() {
  checkNode();
  for (const project of ['.', 'leaderboard']) {
    const locked = Object.entries(readJson(project, 'package-lock.json').packages);
    const wanted = locked.filter(([folder]) => folder.startsWith('node_modules'));
    if (wanted.every((each) => isInstalled(project, each))) continue;
    console.log(`Installing the dependencies of ${readJson(project, 'package.json').name}.`);
    // No dependency needs its script, and ours would build before the caller does.
    const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
    npmQuietly('ci', '--prefix', project, ...flags);
  }
}
