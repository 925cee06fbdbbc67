/** What a request must get past: its page's origin, its sender's rate, and its size. */
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { convertIPv6ToBinary } from 'hono/utils/ipaddr';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { isIPv6 } from 'node:net';
import { Refusal } from '../refusal.js';
import type { Service } from './service.js';

const LARGEST_BODY = 1_000_000;

/** Where a request came from: as the host tells it, or as `@hono/node-server` does. */
export interface Connection {
  address?: string;
  incoming?: { socket: { remoteAddress?: string } };
}

function addressOf(context: Context, proxies: number): string | undefined {
  const { address, incoming }: Connection = context.env ?? {};
  // Each proxy adds to the end. What stands before their part is the visitor's own say.
  const forwarded = proxies > 0 ? context.req.header('X-Forwarded-For')?.split(',') : undefined;
  return forwarded?.at(-proxies)?.trim() ?? address ?? incoming?.socket.remoteAddress;
}

/** One household has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const isWide = isIPv6(address) && !/[.%]/.test(address);
  return isWide ? String(convertIPv6ToBinary(address) >> 64n) : address;
}

function rateLimit({ requestsPerMinute, proxies }: Service): MiddlewareHandler {
  const counts = new RateLimiterMemory({ points: requestsPerMinute, duration: 60 });
  return async (context, next) => {
    const address = addressOf(context, proxies);
    if (address) {
      await counts.consume(networkOf(address)).catch(({ msBeforeNext }: RateLimiterRes) => {
        context.header('Retry-After', String(Math.max(Math.ceil(msBeforeNext / 1000), 1)));
        throw new Refusal('too-many-requests', 'Too many requests. Try again in a minute.');
      });
    }
    await next();
  };
}

/** CORS only hides an answer, so another page's request is refused as well. */
function originCheck({ origins }: Service): MiddlewareHandler {
  return async (context, next) => {
    const origin = context.req.header('Origin');
    const isOwn = origin?.endsWith(`://${new URL(context.req.url).host}`);
    if (origins && origin && !isOwn && !origins.includes(origin))
      throw new Refusal('other-origin', "This page's origin is not among the config's origins.");
    await next();
  };
}

function tooLarge(): never {
  throw new Refusal('too-large', 'The body is over 1 MB.');
}

/** Only a body of no stated length is counted: making a stream of it costs a thirtieth of a run's time. */
function sizeLimit(): MiddlewareHandler {
  const counted = bodyLimit({ maxSize: LARGEST_BODY, onError: tooLarge });
  return (context, next) => {
    const isStatedSmall = Number(context.req.header('Content-Length')) <= LARGEST_BODY;
    return isStatedSmall && !context.req.header('Transfer-Encoding')
      ? next()
      : counted(context, next);
  };
}

export function guards(service: Service): MiddlewareHandler[] {
  return [
    cors({
      origin: service.origins ?? '*',
      allowMethods: ['GET', 'POST'],
      allowHeaders: ['Authorization', 'Content-Type'],
      exposeHeaders: ['Date', 'Retry-After'],
      maxAge: 7200,
    }),
    originCheck(service),
    rateLimit(service),
    sizeLimit(),
  ];
}
