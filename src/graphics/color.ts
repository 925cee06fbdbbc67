import { lerp } from '../core/math.js';

/** A colour written as `#rrggbb`. */
export type Color = string;

const SHADOW = '#140a2c';
const SUNLIGHT = '#fff3c4';

/** Red, green and blue, each from 0 to 255. */
export function channels(color: Color): number[] {
  return [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));
}

/** The colour that lies `share` (0 to 1) of the way from one colour to another. */
export function mix(from: Color, to: Color, share: number): Color {
  const goal = channels(to);
  const mixed = channels(from).map((level, index) => Math.round(lerp(level, goal[index], share)));
  return `#${mixed.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** Darkens toward purple, as a painter would. Toward black, colours turn muddy. */
export function shade(color: Color, share: number): Color {
  return mix(color, SHADOW, share);
}

/** Lightens toward yellow. */
export function light(color: Color, share: number): Color {
  return mix(color, SUNLIGHT, share);
}
