/** Servers, clients and a bad network for the tests and the bench, all on this machine. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { digger } from 'arcade-elements/headless';
import { Client } from 'colyseus.js';
import { InputLog } from '../../dist/core/replay/input-log.js';
import { COMMAND, PROTOCOL } from '../../dist/room/protocol.js';
import { ROOT } from '../../scripts/commands.mjs';

/** In milliseconds. Only a failing test waits so long. */
export const PATIENCE = 120_000;
export const DIGGER = { game: 'digger-game', rules: digger.rules };

export async function until(check, what = check) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(20)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}`);
}

export const textOf = (inputs) => new InputLog(inputs.map((input) => [input, 1])).toString();

/** Runs the program as an operator would. `nodeFlags` and the IPC channel are for the bench. */
export async function startServer(config = {}, flags = [], nodeFlags = []) {
  const folder = mkdtempSync(path.join(tmpdir(), 'arcade-rooms-'));
  const file = path.join(folder, 'config.json');
  writeFileSync(file, JSON.stringify(config));
  const program = path.join(ROOT, 'rooms/dist/cli.js');
  const child = spawn(
    process.execPath,
    [...nodeFlags, program, '--config', file, '--port', '0', ...flags],
    {
      // So that a busy machine is not taken for a dead process or an absent client.
      env: {
        ...process.env,
        COLYSEUS_PRESENCE_SHORT_TIMEOUT: '7000',
        COLYSEUS_SEAT_RESERVATION_TIME: '60',
      },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const closed = once(child, 'close');
  const printed = await Promise.race([once(child.stdout, 'data'), closed.then(() => '')]);
  rmSync(folder, { recursive: true });
  if (!printed) throw new Error(errors);
  const [url] = /http:\S+/.exec(printed);
  return {
    url,
    child,
    errors: () => errors,
    health: async () => (await fetch(`${url}/health`)).json(),
    stop: (signal) => (child.kill(signal), closed),
  };
}

export async function post(url, route, body, headers) {
  const text = JSON.stringify({ protocol: PROTOCOL, ...body });
  const response = await fetch(`${url}/${route}`, { method: 'POST', body: text, headers });
  const answer = await response.json();
  if (answer.error) throw Object.assign(new Error(answer.error.message), answer.error);
  return answer;
}

/** A client with no element. `last` has the latest message of each type. */
export async function enter(url, route, body, headers) {
  const socket = await new Client(url).consumeSeatReservation(
    await post(url, route, body, headers),
  );
  const client = {
    socket,
    last: {},
    send: (...command) => socket.sendBytes(COMMAND, Buffer.from(JSON.stringify(command))),
    hears: (type, check = () => true) =>
      until(() => type in client.last && check(client.last[type]), `${type} ${check}`).then(
        () => client.last[type],
      ),
    closed: new Promise((resolve) => socket.onLeave(resolve)),
  };
  await new Promise((resolve) =>
    socket.onMessage('*', (type, content) => {
      client.last[type] = content;
      client.onMessage?.(type, content);
      if (type === 'welcome') resolve();
    }),
  );
  return Object.assign(client, client.last.welcome);
}

export const create = (url, body, headers) =>
  enter(url, 'create', { ...DIGGER, pace: 'standard', timeLimit: 10, ...body }, headers);
export const join = (url, code, name, body, headers) =>
  enter(url, 'join', { ...DIGGER, code, name, ...body }, headers);

/** Delays each direction by 150 ms and up to 50 more, and keeps the order, as TCP does. */
export async function badNetworkTo(url) {
  const sockets = new Set();
  let cut = Promise.resolve();
  function relay(from, to) {
    let queue = Promise.resolve();
    function later(act) {
      const due = sleep(150 + Math.random() * 50);
      queue = queue
        .then(() => due)
        .then(() => cut)
        .then(act);
    }
    sockets.add(from);
    from.on('data', (data) => later(() => to.write(data)));
    from.on('close', () => later(() => (sockets.delete(from), to.end())));
    from.on('error', () => {});
  }
  const proxy = createServer((near) => {
    const far = connect(new URL(url).port, '127.0.0.1');
    relay(near, far);
    relay(far, near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const breakSockets = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Nothing gets through until the promise settles. */
    cut: (mended) => (cut = mended),
    breakSockets,
    close: () => (breakSockets(), proxy.close()),
  };
}
