import * as v from 'valibot';
import type { Address } from './options.js';

export function isAddress(value: unknown): value is Address {
  return typeof value === 'string' || value instanceof URL;
}

export const ADDRESS = v.custom(
  (value) => isAddress(value) && value !== '',
  'the address of a file',
);
