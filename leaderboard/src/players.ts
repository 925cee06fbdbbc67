/** Who sends a score: `key:<hash>` for a browser's secret, or `user:<sub>` for a host's account. */
import { errors, jwtVerify, type JWTPayload } from 'jose';
import { Refusal } from './refusal.js';
import { digestOf } from './secrets.js';

export const USUAL_AUDIENCE = 'arcade-leaderboard';
/** Seconds by which the host's clock may differ from ours. */
const CLOCK_TOLERANCE = 60;
const LONGEST_TOKEN = 16_000;

export interface Accounts {
  secret: string;
  audience: string;
}

export interface Credentials {
  playerKey?: string;
  bearer?: string;
}

const badToken = (cause: string): Refusal => new Refusal('unauthorized', `The token ${cause}.`);

async function claimsOf(token: string, secret: string): Promise<JWTPayload> {
  if (token.length > LONGEST_TOKEN) throw badToken('is too long');
  try {
    const { payload } = await jwtVerify(token, new TextEncoder().encode(secret), {
      algorithms: ['HS256'],
      requiredClaims: ['sub', 'exp'],
      clockTolerance: CLOCK_TOLERANCE,
    });
    return payload;
  } catch (error) {
    if (error instanceof errors.JWTExpired) throw badToken('has expired');
    if (error instanceof errors.JWTClaimValidationFailed)
      throw badToken(
        error.reason === 'missing' ? `has no ${error.claim}` : `has a wrong ${error.claim}`,
      );
    throw badToken("is no HS256 JWT signed with this server's secret");
  }
}

async function accountOf(token: string, { secret, audience }: Accounts): Promise<string> {
  const { sub, aud = audience } = await claimsOf(token, secret);
  // The host may sign tokens for its other services with the same secret.
  if (![aud].flat().includes(audience)) throw badToken(`has an aud other than "${audience}"`);
  // JSON rounds a larger number, and two accounts would become one.
  const isExact =
    typeof sub === 'string' ? /^[^\p{Cc}\p{Cs}]{1,255}$/u.test(sub) : Number.isSafeInteger(sub);
  if (!isExact) throw badToken('needs as its sub a text of up to 255 characters');
  return `user:${sub}`;
}

export async function playerOf(
  { playerKey, bearer }: Credentials,
  accounts: Accounts | undefined,
): Promise<string> {
  if (!accounts) {
    if (!playerKey) throw new Refusal('bad-request', 'playerKey is missing.');
    return `key:${digestOf(playerKey)}`;
  }
  if (playerKey !== undefined || !bearer)
    throw new Refusal('unauthorized', 'This server takes a signed token, and no playerKey.');
  return accountOf(bearer, accounts);
}
