/** Installs the named programs if they are missing, one at a time, because apt-get takes a lock. */
import { ensureBrowser, ensureFirefox, ensureWebKit } from './browser.mjs';
import { fail } from './commands.mjs';
import { ensureFfmpeg } from './ffmpeg.mjs';
import { ensurePgBouncer, ensurePostgres } from './postgres.mjs';
import { ensureRedis } from './redis.mjs';

const INSTALLERS = new Map([
  ['chrome', ensureBrowser],
  ['firefox', ensureFirefox],
  ['webkit', ensureWebKit],
  ['postgres', ensurePostgres],
  ['pgbouncer', ensurePgBouncer],
  ['redis', ensureRedis],
  ['ffmpeg', ensureFfmpeg],
]);

for (const name of process.argv.slice(2)) {
  if (!INSTALLERS.has(name)) fail(`${name} is not one of ${[...INSTALLERS.keys()].join(', ')}.`);
  await INSTALLERS.get(name)();
}
