import { checksumOf } from '../src/core/hash.js';

/** Sorted by name, so that a copy or a loaded save need not list its fields in the same order. */
function listed(data) {
  if (typeof data !== 'object' || data === null) return data ?? null;
  if (Array.isArray(data) || ArrayBuffer.isView(data)) return Array.from(data, listed);
  return Object.keys(data)
    .sort()
    .map((name) => listed(data[name]));
}

/** Eight hex digits that stand for a whole tree of plain objects, arrays and typed arrays. */
export const digest = (data) => (checksumOf([listed(data)]) >>> 0).toString(16).padStart(8, '0');
