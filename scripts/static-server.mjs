import { createServer } from 'node:http';
import sirv from 'sirv';

export const HOST = '127.0.0.1';

function listen(server, port, host) {
  return new Promise((resolve, reject) => server.once('error', reject).listen(port, host, resolve));
}

/**
 * Serves folders to this machine only, unless given a `host`. `mounts` maps an address prefix, such as `/dist/`, to a
 * folder or a request handler. A free port stands in when `port` is taken or not given.
 */
export async function serve(mounts, { port = 0, host = HOST } = {}) {
  const routes = Object.entries(mounts)
    .sort(([a], [b]) => b.length - a.length)
    .map(([prefix, folder]) => ({
      prefix,
      send: typeof folder === 'string' ? sirv(folder, { dev: true }) : folder,
    }));
  const server = createServer((request, response) => {
    const route = routes.find(({ prefix }) => request.url.startsWith(prefix));
    const notFound = () => response.writeHead(404).end('Not found');
    if (!route) return notFound();
    request.url = `/${request.url.slice(route.prefix.length)}`;
    route.send(request, response, notFound);
  });
  await listen(server, port, host).catch(() => listen(server, 0, host));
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
