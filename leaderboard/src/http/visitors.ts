/** Who a request is from, as far as its address tells. */
import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import { convertIPv6ToBinary } from 'hono/utils/ipaddr';
import type { SharedSettings } from '../shared-config.js';

/** Where a request came from: as the host tells it, or as `@hono/node-server`, Bun or Deno does. */
export interface Connection {
  address?: unknown;
  incoming?: Pick<IncomingMessage, 'socket'> & { readableDidRead?: boolean; body?: unknown };
  requestIP?(request: Request): { address: string } | null;
  remoteAddr?: { hostname?: string };
}

function peerOf(request: Request, connection: Connection): string | undefined {
  // Bun passes its server, whose `address` is its own.
  if (connection.requestIP) return connection.requestIP(request)?.address;
  const { address, incoming, remoteAddr } = connection;
  if (address && typeof address === 'string') return address;
  return incoming?.socket.remoteAddress ?? remoteAddr?.hostname;
}

/** Without the port that some proxies add, and with IPv4 as IPv4. */
function normalizeAddress(text: string): string {
  const address = text.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  return address.replace(/^::ffff:(?=\d+\.)/i, '');
}

const isLoopback = (address: string): boolean => address === '::1' || address.startsWith('127.');

/** Each proxy adds to the end of the header. What stands before their part is whatever the visitor sent. */
function forwardedFor(request: Request, peer: string, proxies: SharedSettings['proxies']): string {
  const isBelieved = proxies === 'loopback' ? isLoopback(peer) : proxies > 0;
  if (!isBelieved) return peer;
  const chain = (request.headers.get('X-Forwarded-For') ?? '')
    .split(',')
    .slice(-10)
    .map(normalizeAddress);
  const address =
    proxies === 'loopback' ? chain.findLast((each) => !isLoopback(each)) : chain.at(-proxies);
  return address && isIP(address) ? address : peer;
}

/** What limits are counted by. It is empty if no address is known, so those requests share one. */
export function visitorOf(
  request: Request,
  connection: Connection,
  proxies: SharedSettings['proxies'],
): string {
  const address = forwardedFor(
    request,
    normalizeAddress(peerOf(request, connection) ?? ''),
    proxies,
  );
  // One household has a whole /64 of IPv6 addresses.
  const isWide = isIPv6(address) && !/[.%]/.test(address);
  return isWide ? `${convertIPv6ToBinary(address) >> 64n}/64` : address;
}
