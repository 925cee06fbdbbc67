import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fail, installFromApt } from './commands.mjs';

const DEBIAN = '/usr/lib/postgresql';

function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const folders = [
    ...process.env.PATH.split(path.delimiter),
    ...versions.map((each) => path.join(DEBIAN, each, 'bin')),
  ];
  return folders.find((folder) => existsSync(path.join(folder, 'initdb')));
}

function findPgBouncer() {
  const folders = [...process.env.PATH.split(path.delimiter), '/usr/sbin'];
  return folders.map((folder) => path.join(folder, 'pgbouncer')).find(existsSync);
}

/** PgBouncer's executable. Without one, it ends this process saying what to install. */
export function ensurePgBouncer() {
  if (!findPgBouncer()) installFromApt('pgbouncer');
  return (
    findPgBouncer() ?? fail('Found no PgBouncer. Install it (sudo apt-get install pgbouncer).')
  );
}

/** The folder of PostgreSQL's programs. Without one, it ends this process saying what to install. */
export function ensurePostgres() {
  if (!findPostgres()) installFromApt('postgresql');
  return (
    findPostgres() ??
    fail(
      'Found no PostgreSQL. Install it (sudo apt-get install postgresql), or put initdb on PATH.',
    )
  );
}
