import { times } from '../../core/math.js';

/** Easy to read out and to type: no 0 or o, no 1, i or l. */
const SEED_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export function randomSeed(): string {
  return times(6, () => SEED_LETTERS[Math.floor(Math.random() * SEED_LETTERS.length)]).join('');
}

export const isDailySeed = (setting: string): boolean => setting.trim().toLowerCase() === 'daily';

/** The seed that a `seed` setting fixes, if it does. */
export function fixedSeed(setting: string, today: Date): string | undefined {
  if (isDailySeed(setting)) return today.toISOString().slice(0, 10);
  return setting.trim() ? setting : undefined;
}
