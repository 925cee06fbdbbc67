/** The requests that get a seat. Each answers with a Colyseus seat reservation, for a socket to take. */
import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { timeout } from 'hono/timeout';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { visitorOf } from '../../leaderboard/src/http/visitors.js';
import { readShape, wholeNumber } from '../../leaderboard/src/shape.js';
import {
  PACES,
  PROTOCOL,
  readCode,
  REFUSALS,
  TIME_LIMITS,
  type RefusalCode,
} from '../../src/room/protocol.js';
import type { Settings } from './config.js';
import { codeOf, MESSAGES, refusal } from './refusal.js';
import type { RoomSetup } from './room.js';

export const ROOM_TYPE = 'race';
/** In bytes. */
const LARGEST_BODY = 4096;
/** In milliseconds. While Redis is away, its commands wait for it. */
const LONGEST_WAIT = 8000;

const GAME = { game: v.string(), rules: v.number() };
const CREATE = v.object({
  ...GAME,
  name: v.optional(v.string()),
  pace: v.picklist(PACES),
  timeLimit: wholeNumber(TIME_LIMITS.least, TIME_LIMITS.most),
});
const JOIN = v.object({ ...GAME, code: v.string(), name: v.string() });
const REJOIN = v.object({ code: v.string(), key: v.string() });

type Env = { Bindings: HttpBindings; Variables: { visitor: string } };

async function bodyOf<Shape extends v.GenericSchema>(
  { req }: Context,
  shape: Shape,
): Promise<v.InferOutput<Shape>> {
  const body = await req.json<{ protocol?: unknown } | null>().catch(() => null);
  if (typeof body?.protocol === 'number' && body.protocol !== PROTOCOL)
    throw refusal('other-version');
  return readShape(shape, body, () => refusal('bad-request'));
}

/** Only what a client needs to find the room. */
function reservation({ room, sessionId }: { room: IRoomCache; sessionId: string }): object {
  const { name, roomId, processId, publicAddress } = room;
  return { room: { name, roomId, processId, publicAddress }, sessionId };
}

/** A room whose process has died is forgotten, so that the next attempt is told that it is gone. */
async function ask<Answer>(room: IRoomCache, method: string, ...given: unknown[]): Promise<Answer> {
  try {
    return await matchMaker.remoteRoomCall<Answer>(room.roomId, method, given);
  } catch {
    void matchMaker.healthCheckProcessId(room.processId);
    throw refusal('unavailable');
  }
}

function limiter(points: number): RateLimiterMemory {
  return new RateLimiterMemory({ points, duration: 60 });
}

async function count(limit: RateLimiterMemory, visitor: string): Promise<void> {
  await limit.consume(visitor).catch(() => Promise.reject(refusal('too-many-requests')));
}

export function routes({ origins, proxies, limits, games, readName }: Settings): Hono<Env> {
  const requests = limiter(limits.requestsPerMinute);
  const wrongCodes = limiter(limits.wrongCodesPerMinute);
  const app = new Hono<Env>();

  // Any page may read why it was refused.
  app.use(cors({ allowMethods: ['GET', 'POST'] }), timeout(LONGEST_WAIT));
  app.get('/health', async (context) => {
    await matchMaker.presence.exists('health');
    const { roomCount: rooms, ccu: clients } = matchMaker.stats.local;
    return context.json({ ok: true, rooms, clients });
  });

  app.use(async (context, next) => {
    const origin = context.req.header('Origin');
    if (origins && origin && !origins.includes(origin)) throw refusal('other-origin');
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) throw refusal('unavailable');
    context.set('visitor', visitorOf(context.req.raw, context.env, proxies));
    await count(requests, context.var.visitor);
    await next();
  });
  app.use(
    bodyLimit({ maxSize: LARGEST_BODY, onError: () => Promise.reject(refusal('too-large')) }),
  );

  app.post('/create', async (context) => {
    const { name: typed, ...wanted } = await bodyOf(context, CREATE);
    const { game } = games.get(wanted.game) ?? {};
    if (!game) throw refusal('other-game');
    if (game.rules !== wanted.rules) throw refusal('other-version');
    const name = typed === undefined ? undefined : readName(typed);
    const setup: RoomSetup = { ...wanted, visitor: context.var.visitor };
    const room = await matchMaker.createRoom(ROOM_TYPE, setup);
    return context.json(reservation(await matchMaker.reserveSeatFor(room, { name })));
  });

  app.post('/join', async (context) => {
    const { code, game, rules, name: typed } = await bodyOf(context, JOIN);
    // Counted first and given back, so that many guesses at once cannot all get past.
    await count(wrongCodes, context.var.visitor);
    const room = await matchMaker.getRoomById(readCode(code));
    if (!room) throw refusal('not-found');
    await wrongCodes.reward(context.var.visitor);
    const refused = await ask<RefusalCode | null>(room, 'refusalFor', game, rules);
    if (refused) throw refusal(refused);
    const seat = await matchMaker
      .reserveSeatFor(room, { name: readName(typed) })
      .catch(() => Promise.reject(refusal('full')));
    return context.json(reservation(seat));
  });

  // A wrong key and a wrong code get one answer, so this tells nothing of which rooms there are.
  app.post('/rejoin', async (context) => {
    const { code, key } = await bodyOf(context, REJOIN);
    const room = await matchMaker.getRoomById(readCode(code));
    const reconnectionToken = room && (await ask<string | null>(room, 'tokenFor', key));
    if (!reconnectionToken) throw refusal('not-found');
    const seat = await matchMaker
      .reconnect(room.roomId, { reconnectionToken })
      .catch(() => Promise.reject(refusal('unavailable')));
    return context.json({ ...reservation(seat), reconnectionToken });
  });

  app.notFound(() => Promise.reject(refusal('not-found')));
  app.onError((error, context) => {
    const known = codeOf(error);
    if (!known && !(error instanceof HTTPException)) console.error(error);
    const code = known ?? 'unavailable';
    return context.json({ error: { code, message: MESSAGES[code] } }, REFUSALS[code]);
  });
  return app;
}
