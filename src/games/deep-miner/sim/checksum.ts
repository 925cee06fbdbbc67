import { checksumOf } from '../../../core/hash.js';
import { observe } from './observe.js';
import type { MinerState } from './state.js';

export function checksum(state: MinerState): number {
  return checksumOf([JSON.stringify(observe(state))]);
}
