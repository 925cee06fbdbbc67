/** Who sends a score: `key:<hash>` for a browser's secret, or `user:<sub>` for a host's account. */
import { verify } from 'hono/jwt';
import * as v from 'valibot';
import { Refusal } from './refusal.js';
import { digestOf } from './secrets.js';

const CLAIMS = v.object({
  sub: v.union([v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u)), v.number()]),
  exp: v.number(),
});

export interface Credentials {
  playerKey: string | undefined;
  bearer: string | undefined;
}

export async function playerOf(
  { playerKey, bearer }: Credentials,
  jwtSecret: string | undefined,
): Promise<string> {
  if (!jwtSecret) {
    if (!playerKey) throw new Refusal('bad-request', 'playerKey is missing.');
    return `key:${digestOf(playerKey)}`;
  }
  if (playerKey !== undefined || !bearer)
    throw new Refusal('unauthorized', 'This server takes a signed token, and no playerKey.');
  try {
    // The host's clock may run a little ahead of ours, so `iat` is not checked.
    return `user:${v.parse(CLAIMS, await verify(bearer, jwtSecret, { alg: 'HS256', iat: false })).sub}`;
  } catch {
    throw new Refusal(
      'unauthorized',
      'The token has expired, or is no HS256 JWT with sub and exp.',
    );
  }
}
