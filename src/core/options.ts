import { PACES, type StartOptions } from './game.js';
import type { RunOptions } from './sim.js';

/** A value as an error message should quote it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

export function badOption(name: string, value: unknown, allowed: string): RangeError {
  return new RangeError(`${name} must be ${allowed}, not ${describe(value)}.`);
}

export function checkStartOptions(
  options: StartOptions | undefined,
  lastStage: number,
): RunOptions {
  const { seed, pace = 'standard', startStage = 1 } = options ?? {};
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw badOption('seed', seed, 'a text or a finite number');
  }
  if (!PACES.includes(pace)) throw badOption('pace', pace, PACES.join(' or '));
  if (!Number.isInteger(startStage) || startStage < 1 || startStage > lastStage) {
    const allowed = lastStage > 1 ? `a whole number from 1 to ${lastStage}` : '1';
    throw badOption('startStage', startStage, allowed);
  }
  return { seed: String(seed), pace, startStage };
}
