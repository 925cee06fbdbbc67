import type { Input } from './input.js';

/** One direction bit of an `Input`. */
export type Direction = 1 | 2 | 4 | 8;
export type Facing = 'up' | 'down' | 'left' | 'right';

export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const DIRECTIONS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];
export const ANY_DIRECTION = UP | DOWN | LEFT | RIGHT;

/** Column step of a direction; 0 for none. */
export function dx(direction: Direction | 0): number {
  return direction === RIGHT ? 1 : direction === LEFT ? -1 : 0;
}

/** Row step of a direction; 0 for none. Rows grow downward. */
export function dy(direction: Direction | 0): number {
  return direction === DOWN ? 1 : direction === UP ? -1 : 0;
}

export function opposite(direction: Direction): Direction {
  return direction === UP ? DOWN : direction === DOWN ? UP : direction === LEFT ? RIGHT : LEFT;
}

export function isHorizontal(direction: Direction): boolean {
  return direction >= LEFT;
}

export function facingName(direction: Direction): Facing {
  return direction === UP
    ? 'up'
    : direction === DOWN
      ? 'down'
      : direction === LEFT
        ? 'left'
        : 'right';
}

/** The one direction an input asks for. Of several, the lowest bit wins. */
export function directionOf(input: Input): Direction | 0 {
  const held = input & ANY_DIRECTION;
  return (held & -held) as Direction | 0;
}
