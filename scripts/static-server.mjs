import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';

export const HOST = '127.0.0.1';

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/** The file that an address stands for. Throws if it is malformed or leads out of its folder. */
function fileAt(address, mounts) {
  const route = decodeURIComponent(address.split('?')[0]).replace(/\/$/, '/index.html');
  const [prefix] = Object.keys(mounts)
    .filter((candidate) => route.startsWith(candidate))
    .sort((a, b) => b.length - a.length);
  const folder = path.resolve(mounts[prefix]);
  const file = path.join(folder, route.slice(prefix.length));
  if (!file.startsWith(folder + path.sep)) throw new Error(`${route} is outside ${folder}.`);
  return file;
}

function listen(server, port) {
  return new Promise((resolve, reject) => server.once('error', reject).listen(port, HOST, resolve));
}

/**
 * Serves folders to this machine only. `mounts` maps an address prefix, such as `/dist/`, to a
 * folder. A free port stands in when `port` is taken or not given.
 */
export async function serve(mounts, { port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileAt(request.url, mounts);
      const body = await readFile(file);
      const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  });
  await listen(server, port).catch(() => listen(server, 0));
  const taken = server.address().port;
  return {
    port: taken,
    url: `http://${HOST}:${taken}/`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

/** A port that the system has just found free. */
export async function freePort() {
  const { port, close } = await serve({});
  await close();
  return port;
}
