import { checksumOf } from '../../../core/hash.js';
import { observe } from './observe.js';
import type { QbertState } from './state.js';

export function checksum(state: QbertState): number {
  return checksumOf([JSON.stringify(observe(state))]);
}
