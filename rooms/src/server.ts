/** Puts Colyseus, its transport and our routes together. Colyseus allows one server in a process. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { Server, type Room, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { getRequestListener } from '@hono/node-server';
import { readSettings } from './config.js';
import { LARGEST_MESSAGE } from './guarded-room.js';
import { RaceRoom, type Service } from './room.js';
import { ROOM_TYPE, routes } from './routes.js';

/** In milliseconds. */
const WAIT_FOR_REDIS = 10_000;

export interface Options {
  config?: string;
  port: number;
  host: string;
  redis?: string;
  /** Where browsers reach this very process, without a scheme. */
  publicAddress?: string;
}

/** Colyseus's own routes take a body of any size, and would seat a stranger in any open room. */
class ServerWithoutRoutes extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

/** Colyseus logs a stack for each bad socket, which any visitor could fill a disk with. */
const SILENT = Object.fromEntries(
  ['debug', 'error', 'info', 'trace', 'warn'].map((level) => [level, () => {}]),
);

async function connectRedis(address: string): Promise<ServerOptions> {
  if (!/^rediss?:\/\//.test(address) || !URL.canParse(address))
    throw new RangeError('--redis must be a URL such as redis://127.0.0.1:6379.');
  const url = new URL(address);
  const options = {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || 6379,
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    db: Number(url.pathname.slice(1)) || 0,
    tls: url.protocol === 'rediss:' ? {} : undefined,
    // Colyseus does not catch a failed command, which would end the process and its races.
    maxRetriesPerRequest: null,
  };
  const { RedisPresence } = await import('@colyseus/redis-presence');
  const { RedisDriver } = await import('@colyseus/redis-driver');
  const presence = new RedisPresence(options);
  const isThere = await Promise.race([
    presence.exists('health').then(() => true),
    setTimeout(WAIT_FOR_REDIS, false, { ref: false }),
  ]);
  if (!isThere) throw new Error(`Cannot reach Redis at ${url.host}.`);
  return { presence, driver: new RedisDriver(options) };
}

export async function startRooms(
  options: Options,
): Promise<{ url: string; port: number; close(): Promise<void> }> {
  const { host, redis } = options;
  if (redis && !options.publicAddress && ['0.0.0.0', '::'].includes(host))
    throw new RangeError(`With --redis and --host ${host}, give this process a --public-address.`);
  const settings = await readSettings(options.config);
  const service: Service = { settings, creators: new Map() };
  const http = createServer(
    getRequestListener(routes(settings).fetch, { overrideGlobalObjects: false }),
  );
  const server = new ServerWithoutRoutes({
    ...(redis && (await connectRedis(redis))),
    transport: new WebSocketTransport({ server: http, maxPayload: LARGEST_MESSAGE }),
    gracefullyShutdown: false,
    greet: false,
    logger: SILENT,
  });
  // Colyseus adds these to the setup of each room.
  server.define<new () => Room>(ROOM_TYPE, RaceRoom, { service });
  await server.listen(options.port, host);
  const { port } = http.address() as AddressInfo;
  const address = `${host.includes(':') ? `[${host}]` : host}:${port}`;
  service.publicAddress = options.publicAddress ?? (redis && address);
  return { url: `http://${address}`, port, close: () => server.gracefullyShutdown(false) };
}
