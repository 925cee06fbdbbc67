import { fail, installFromApt, succeeds } from './commands.mjs';

const hasRedis = () => succeeds('redis-server', ['--version'], { stdio: 'ignore' });

/** Without `redis-server`, it ends this process saying what to install. */
export function ensureRedis() {
  if (!hasRedis()) installFromApt('redis-server');
  if (!hasRedis()) fail('Found no Redis. Install it (sudo apt-get install redis-server).');
}
