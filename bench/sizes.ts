import { execSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Row } from './table.js';

const ROOT = path.resolve(import.meta.dirname, '..');
const CDN = path.join(ROOT, 'dist/cdn');

function filesIn(folder: string, extension: string): string[] {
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

/** The size of each CDN file, built first if need be. */
export function measureSizes(): Row[] {
  if (isBuildStale()) execSync('npm run --silent build', { cwd: ROOT, stdio: 'pipe' });
  return filesIn(CDN, '.js').map((file) => {
    const code = readFileSync(file);
    return {
      file: path.relative(ROOT, file),
      kB: (code.length / 1000).toFixed(1),
      'gzip kB': (gzipSync(code, { level: 9 }).length / 1000).toFixed(1),
    };
  });
}
