/** Texture that depends on position alone, so that repainting a place gives the same picture. */
import { scramble } from '../core/hash.js';
import { lerp } from '../core/math.js';

/** A number from 0 up to 1 for a whole-numbered place. Each `salt` gives an unrelated pattern. */
export function noise(x: number, y: number, salt = 0): number {
  const place = (Math.imul(x, 0x27d4eb2f) + Math.imul(y, 0x165667b1)) | 0;
  return (scramble((place + Math.imul(salt + 1, 0x9e3779b1)) | 0) >>> 0) / 0x1_0000_0000;
}

/** Rolling noise from 0 up to 1, with hills about one unit wide. */
export function smoothNoise(x: number, y: number, salt = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  return lerp(
    lerp(noise(left, top, salt), noise(left + 1, top, salt), across),
    lerp(noise(left, top + 1, salt), noise(left + 1, top + 1, salt), across),
    ease(y - top),
  );
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
