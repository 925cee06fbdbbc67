/** What a request must get past: its page's origin, its sender's rate, and its size. */
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { Refusal } from '../refusal.js';
import { BYTES_PER_REQUEST } from './limits.js';
import type { Env, RequestContext, Service } from './service.js';
import { visitorOf } from './visitors.js';

const LARGEST_BODY = 1_000_000;
const NO_ADDRESS =
  'A request came with no address, and all such requests share one rate limit. Pass { address } to fetch, or set "proxy" in the config.';

/**
 * Whether the request is from a page that this server has served. A proxy may have changed `Host`,
 * and another site's page can set neither of the other two headers.
 */
function isOwnPage({ req }: Context, origin: string): boolean {
  const hosts = [new URL(req.url).host, req.header('X-Forwarded-Host')?.split(',')[0].trim()];
  return (
    req.header('Sec-Fetch-Site') === 'same-origin' ||
    hosts.some((host) => host && origin.endsWith(`://${host}`))
  );
}

/** CORS only hides an answer, so another page's request is refused as well. */
function originCheck({ origins }: Service): MiddlewareHandler {
  return async (context, next) => {
    const origin = context.req.header('Origin');
    if (origins && origin && !origins.includes(origin) && !isOwnPage(context, origin))
      throw new Refusal('other-origin', "This page's origin is not among the config's origins.");
    await next();
  };
}

function rateLimit({ limits, proxies, onError }: Service): MiddlewareHandler<Env> {
  let hasWarned = false;
  return async (context, next) => {
    const visitor = visitorOf(context.req.raw, context.env, proxies);
    if (!visitor && !hasWarned) onError(new Error(NO_ADDRESS));
    hasWarned ||= !visitor;
    context.set('visitor', visitor);
    await limits.countRequests(visitor, 1);
    await next();
  };
}

/** A parser such as `express.json()` may have read the body already, and left it on the request. */
function bodyOf({
  req: { raw },
  env: { incoming },
}: RequestContext): ReadableStream<Uint8Array> | null {
  const wasRead = raw.bodyUsed || (incoming?.readableDidRead && !('rawBody' in incoming));
  if (!wasRead) return raw.body;
  const parsed = incoming?.body;
  if (parsed === undefined)
    throw new Refusal(
      'failed',
      'The body has been read already. Mount the leaderboard before any body parser.',
    );
  const isText = typeof parsed === 'string' || parsed instanceof Uint8Array;
  return new Response(isText ? parsed : JSON.stringify(parsed)).body;
}

/** Counts a body against its sender's rate as it arrives, so that large ones cannot pile up. */
function rateLimitBody({ limits }: Service): MiddlewareHandler<Env> {
  return async (context, next) => {
    if (context.req.method !== 'POST') return next();
    let uncounted = 0;
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      async transform(chunk, output) {
        const requests = Math.floor((uncounted += chunk.length) / BYTES_PER_REQUEST);
        uncounted %= BYTES_PER_REQUEST;
        if (requests > 0) await limits.countRequests(context.var.visitor, requests);
        output.enqueue(chunk);
      },
    });
    const { url, method, headers } = context.req.raw;
    const body = bodyOf(context)?.pipeThrough(meter);
    // Not `new Request(raw)`, which fails for the stand-in that `@hono/node-server` makes.
    context.req.raw = new Request(url, { method, headers, body, duplex: 'half' });
    await next();
  };
}

function tooLarge(): never {
  throw new Refusal('too-large', 'The body is over 1 MB.');
}

export function guards(service: Service): MiddlewareHandler<Env>[] {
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
    rateLimitBody(service),
    bodyLimit({ maxSize: LARGEST_BODY, onError: tooLarge }),
  ];
}
