import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');
const CDN = path.join(ROOT, 'dist/cdn');

export function filesIn(folder: string, extension: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => path.join(folder, name))
    .sort();
}

/** The folder of CDN scripts, built first if need be. */
export function builtCdn(): string {
  execSync('npm run --silent prepare', { cwd: ROOT, stdio: 'pipe' });
  return CDN;
}
