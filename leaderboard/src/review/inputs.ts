/** The parts of an input, from the public API alone. */
import { Input, pointerAt } from 'arcade-elements/headless';

export const BUTTONS = Input.Up | Input.Down | Input.Left | Input.Right | Input.Action;
const HAS_PLACE = pointerAt(0, 0);
export const X_BITS = pointerAt(Infinity, 0) ^ HAS_PLACE;
export const Y_BITS = pointerAt(0, Infinity) ^ HAS_PLACE;

/** The bits that say where the pointer is, or 0 if the input does not say. */
export const placeIn = (input: Input): Input =>
  input & HAS_PLACE ? input & (HAS_PLACE | X_BITS | Y_BITS) : 0;

/** The buttons and the place, without the bits that most rules ignore and a cheat could so fill with noise. */
export const choiceIn = (input: Input): Input => (input & BUTTONS) | placeIn(input);

/** One seat's part of an input. Two players have five buttons each, the second's above the first's. */
export function inputOfSeat(input: Input, seat: number, players: number): Input {
  return players > 1 ? (input >> (5 * seat)) & BUTTONS : input;
}
