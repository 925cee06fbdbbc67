/** Controls shown on the board itself, so that a newcomer learns them without reading. */
import { DIRECTIONS, dx, dy, type Direction } from '../core/direction.js';
import type { Point } from '../core/game.js';
import type { Input } from '../core/input.js';

/** One button to show, centred on a point in art pixels. */
export interface Hint extends Point {
  input: Input;
}

/** Each of these directions, `gap` pixels from a point on the side that it leads to. */
export function hintsAround(
  { x, y }: Point,
  gap: number,
  directions: readonly Direction[] = DIRECTIONS,
): Hint[] {
  return directions.map((input) => ({ input, x: x + gap * dx(input), y: y + gap * dy(input) }));
}
