/** A PostgreSQL of the tests' own, in a temporary folder, from the programs that Debian installs. */
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { ensurePgBouncer, ensurePostgres } from '../../scripts/postgres.mjs';
import { freePort, HOST } from '../../scripts/static-server.mjs';

export async function query(address, text) {
  const client = new pg.Client(address);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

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
      await query(`${server}/postgres`, `create database ${name}`);
      return `${server}/${name}`;
    },
    /** Gives a database's address through a PgBouncer in transaction mode, until the test ends. */
    async throughPgBouncer(test, database) {
      const [file, listenPort] = [path.join(folder, 'pgbouncer.ini'), await freePort()];
      writeFileSync(
        file,
        `[databases]\n* = host=${HOST} port=${port} user=test\n[pgbouncer]\nlisten_addr = ${HOST}
listen_port = ${listenPort}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\nserver_round_robin = 1\n`,
      );
      const child = spawn(ensurePgBouncer(), [file], { ...user, cwd: folder, stdio: 'ignore' });
      test.after(() => child.kill('SIGKILL'));
      const address = database.replace(`:${port}/`, `:${listenPort}/`);
      while (!(await query(address, 'select 1').catch(() => child.exitCode))) await setTimeout(20);
      return address;
    },
    remove() {
      crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
