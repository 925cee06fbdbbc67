/** The buttons held during one tick, as bits. */
export type Input = number;

export const Input = Object.freeze({
  None: 0,
  Up: 1,
  Down: 2,
  Left: 4,
  Right: 8,
  Action: 16,
} as const);
