/** How often the server holds a cheat's run, and how often a simulated person's. */
import { execFileSync, execSync } from 'node:child_process';
import { ROOT } from '../cdn.js';

/** In a process of its own, since it imports both packages, which may not be built yet. */
export function benchReview(seeds = 2): void {
  execSync('npm run --silent build:leaderboard', { cwd: ROOT, stdio: 'pipe' });
  const command = ['--import=tsx', 'bench/review/measure.ts', String(seeds)];
  execFileSync(process.execPath, command, { cwd: ROOT, stdio: 'inherit' });
}
