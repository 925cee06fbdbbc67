/** The built command line, run as its users run it. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const CLI = path.resolve(import.meta.dirname, '../dist/cli.js');
const ENV = { ...process.env, DATABASE_URL: '', ADMIN_TOKEN: '', JWT_SECRET: '' };

const scratch = mkdtempSync(path.join(tmpdir(), 'arcade-leaderboard-'));
const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});

let files = 0;
export const newFile = (ending) => path.join(scratch, `${++files}.${ending}`);

export function configFile(config) {
  const file = newFile('json');
  writeFileSync(
    file,
    typeof config === 'string' || Buffer.isBuffer(config) ? config : JSON.stringify(config),
  );
  return file;
}

export function command(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { cwd: scratch, env: ENV, encoding: 'utf8' });
}

/** Starts a server, and waits until it prints its address. */
export async function startServer({ config, database, port = 0, adminToken = '' }) {
  const args = [
    CLI,
    '--config',
    configFile(config),
    '--database',
    database,
    '--port',
    String(port),
  ];
  const env = { ...ENV, ADMIN_TOKEN: adminToken };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(child, 'exit');
  running.add(child);
  const [printed] = await Promise.race([once(child.stdout, 'data'), exit]);
  const [url] = /http:\S+/.exec(printed);
  return {
    url,
    printed: String(printed),
    pid: child.pid,
    /** Gives the exit code. */
    async kill(signal) {
      child.kill(signal === 'SIGTERM' ? signal : 'SIGKILL');
      const [code] = await exit;
      running.delete(child);
      return code;
    },
  };
}
