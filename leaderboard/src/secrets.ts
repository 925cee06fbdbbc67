import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** In hex, so that none begins with a `-` that a command line would take for a flag. */
export function randomId(): string {
  return randomBytes(10).toString('hex');
}

export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(one)), Buffer.from(digestOf(other)));
}
