import { clamp } from './math.js';

/** The buttons held during one tick, as bits. For a game with a pointer, it may carry a place too. */
export type Input = number;

export const Input = Object.freeze({
  None: 0,
  Up: 1,
  Down: 2,
  Left: 4,
  Right: 8,
  Action: 16,
} as const);

/** A board's size in pointer units. */
export interface PointerSize {
  readonly width: number;
  readonly height: number;
}

/** The bits of an input that are buttons. */
export const ANY_BUTTON = 31;
/** In a run of two players, one input holds the second seat's buttons above the first's. */
const SEAT_BITS = 5;
export const BOTH_SEATS = 1023;
export const LONGEST_POINTER_SIDE = 1024;
/** Above the buttons, an input may carry a place: ten bits each for x and y, and one to say so. */
const X_SHIFT = 8;
const Y_SHIFT = 18;
const HAS_POINTER = 0x10000000;

/** The one input that the rules get and a replay keeps. */
export function joinSeats(given: Input | readonly Input[], players: number): Input {
  if (!Array.isArray(given))
    return players > 1 ? (given as Input) & BOTH_SEATS : (given as Input) | 0;
  const [first, second] = given as Input[];
  return players > 1 ? (first & ANY_BUTTON) | ((second & ANY_BUTTON) << SEAT_BITS) : first | 0;
}

export function buttonsOf(input: Input, seat: number): Input {
  return (input >> (seat * SEAT_BITS)) & ANY_BUTTON;
}

/** The input that puts the pointer at a place, rounded to whole units. Join buttons to it with `|`. */
export function pointerAt(x: number, y: number): Input {
  const unit = (value: number): number => clamp(Math.round(value), 0, LONGEST_POINTER_SIDE - 1);
  return HAS_POINTER | (unit(x) << X_SHIFT) | (unit(y) << Y_SHIFT);
}

export function middleOf({ width, height }: PointerSize): { x: number; y: number } {
  return { x: width >> 1, y: height >> 1 };
}

/** The place that an input carries, if any, kept on the board. */
export function pointerIn(input: Input, size: PointerSize): { x: number; y: number } | undefined {
  if (!(input & HAS_POINTER)) return undefined;
  return {
    x: Math.min((input >> X_SHIFT) & (LONGEST_POINTER_SIDE - 1), size.width - 1),
    y: Math.min((input >> Y_SHIFT) & (LONGEST_POINTER_SIDE - 1), size.height - 1),
  };
}
