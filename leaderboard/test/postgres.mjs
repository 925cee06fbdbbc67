/** A PostgreSQL of the tests' own, in a temporary folder, from the programs that Debian installs. */
import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { ensurePostgres } from '../../scripts/postgres.mjs';
import { freePort, HOST } from '../../scripts/static-server.mjs';

export async function startPostgres() {
  const programs = ensurePostgres();
  const folder = mkdtempSync(path.join(tmpdir(), 'arcade-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(path.join(programs, program), ['-D', folder, ...args], {
      ...user,
      cwd: folder,
      stdio: 'ignore',
    });

  const port = await freePort();
  const server = `postgres://test@${HOST}:${port}`;
  const start = () => run('pg_ctl', '-w', '-o', `-p ${port} -h ${HOST} -k ${folder}`, 'start');
  const crash = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');
  run('initdb', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  start();

  let databases = 0;
  return {
    start,
    crash,
    async newDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(`${server}/postgres`);
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return `${server}/${name}`;
    },
    remove() {
      crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
