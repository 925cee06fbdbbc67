import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT, filesIn } from './cdn.js';
import type { Row } from './table.js';

/** The size of each CDN file. */
export function measureSizes(cdn: string): Row[] {
  return filesIn(cdn, '.js').map((file) => {
    const code = readFileSync(file);
    return {
      file: path.relative(ROOT, file),
      kB: (code.length / 1000).toFixed(1),
      'gzip kB': (gzipSync(code, { level: 9 }).length / 1000).toFixed(1),
    };
  });
}
