import { lerp } from '../core/math.js';

/** A colour written as `#rrggbb`. */
export type Color = string;

const SHADOW = '#140a2c';
const SUNLIGHT = '#fff3c4';

/** Red, green and blue, each from 0 to 255. */
export function channels(color: Color): number[] {
  const word = parseInt(color.slice(1), 16);
  return [word >> 16, (word >> 8) & 255, word & 255];
}

/** A colour's four bytes as one number, so that a pixel of an image is one write. */
export function pack(color: Color, alpha = 255): number {
  return new Int32Array(Uint8Array.of(...channels(color), alpha).buffer)[0];
}

/** The colour that lies `share` (0 to 1) of the way from one colour to another. */
export function mix(from: Color, to: Color, share: number): Color {
  const [start, goal] = [channels(from), channels(to)];
  // The leading 1 keeps the zeros that follow it.
  let word = 1;
  for (let i = 0; i < 3; i++) word = word * 256 + Math.round(lerp(start[i], goal[i], share));
  return `#${word.toString(16).slice(1)}`;
}

/** Darkens toward purple, as a painter would. Toward black, colours turn muddy. */
export function shade(color: Color, share: number): Color {
  return mix(color, SHADOW, share);
}

/** Lightens toward yellow. */
export function light(color: Color, share: number): Color {
  return mix(color, SUNLIGHT, share);
}
