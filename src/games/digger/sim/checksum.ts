import { checksumOf } from '../../../core/hash.js';
import { observe } from './observe.js';
import type { DiggerState } from './state.js';

export function checksum(state: DiggerState): number {
  return checksumOf([JSON.stringify(observe(state))]);
}
