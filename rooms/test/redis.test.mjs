/** Two processes on a Redis that this test starts. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { freePort } from '../../scripts/static-server.mjs';
import { create, enter, join, startServer, until } from './support.mjs';

test('a room that is created through one process is joined through another', async (context) => {
  const port = await freePort();
  const redis = spawn('redis-server', ['--port', port, '--bind', '127.0.0.1', '--save', ''], {
    cwd: tmpdir(),
  });
  const servers = [];
  context.after(() =>
    Promise.all(servers.map((server) => server.stop())).finally(() => redis.kill()),
  );
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  await until(() => log.includes('Ready to accept'));
  while (servers.length < 2)
    servers.push(await startServer({}, ['--redis', `redis://127.0.0.1:${port}`]));
  const roomsOf = async (server) => (await server.health()).rooms;

  const host = await create(servers[0].url, { name: 'Host' });
  const [home, other] = (await roomsOf(servers[0])) ? servers : servers.toReversed();
  await assert.rejects(join(other.url, host.code, 'Guest', { game: 'just-dig' }), {
    code: 'other-game',
  });
  const guest = await join(other.url, host.code, 'Guest');
  await guest.socket.leave(false);
  const back = await enter(other.url, 'rejoin', { code: guest.code, key: guest.key });
  assert.equal(back.id, guest.id);
  host.send('start');
  assert.equal((await back.hears('race')).options.seed, (await host.hears('race')).options.seed);

  // Each process tells Redis its count of rooms about once a second.
  await until(async () => (await create(home.url), roomsOf(other)), 'a room on the other process');

  await home.stop();
  await assert.rejects(join(other.url, host.code, 'Late'), { code: 'not-found' });
  await join(other.url, (await create(other.url)).code, 'Next');
  assert.equal(home.errors() + other.errors(), '');
});
