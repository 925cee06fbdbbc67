import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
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

function isBuildStale(): boolean {
  const changed = (file: string): number => statSync(file).mtimeMs;
  const built = filesIn(CDN, '.js').map(changed);
  const sources = filesIn(path.join(ROOT, 'src'), '.ts').map(changed);
  return built.length === 0 || Math.min(...built) < Math.max(...sources);
}

/** The folder of CDN scripts, built first if need be. */
export function builtCdn(): string {
  if (isBuildStale()) execSync('npm run --silent build', { cwd: ROOT, stdio: 'pipe' });
  return CDN;
}
