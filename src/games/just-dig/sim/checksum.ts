import { checksumOf } from '../../../core/hash.js';
import { observe } from './observe.js';
import type { DigState } from './state.js';

export function checksum(state: DigState): number {
  return checksumOf([JSON.stringify(observe(state))]);
}
