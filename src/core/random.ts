import { foldText, scramble } from './hash.js';

/** A stream of random numbers. It is plain data: `{ ...stream }` copies it, future and all. */
export interface Random {
  word: number;
}

/** The stream named by these parts, such as a seed, a purpose and a stage. */
export function randomFrom(...parts: (string | number)[]): Random {
  let word = 0;
  for (const part of parts) word = foldText(word, String(part));
  return { word };
}

/** A number from 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  random.word = (random.word + 0x9e3779b9) | 0;
  return (scramble(random.word) >>> 0) / 0x1_0000_0000;
}

/** A whole number from 0 to `count - 1`. */
export function below(random: Random, count: number): number {
  return Math.floor(fraction(random) * count);
}

export function chance(random: Random, odds: number): boolean {
  return fraction(random) < odds;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)];
}
