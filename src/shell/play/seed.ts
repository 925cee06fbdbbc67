import { times } from '../../core/math.js';

/** Easy to read out and to type: no 0 or o, no 1, i or l. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export function randomSeed(): string {
  return times(6, () => LETTERS[Math.floor(Math.random() * LETTERS.length)]).join('');
}

/** The text that the `seed` setting stands for at `date`, or `undefined` for "any". */
export function fixedSeed(setting: string, date: Date): string | undefined {
  const keyword = setting.trim().toLowerCase();
  if (keyword === 'daily') return date.toISOString().slice(0, 10);
  return keyword ? setting : undefined;
}
