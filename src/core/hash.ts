/** Spreads every bit of a 32-bit word over all the others. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/** Folds one more word into a running hash. */
export function fold(hash: number, word: number): number {
  return scramble((hash + 0x632be5ab) ^ word);
}

export function foldText(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) hash = fold(hash, text.charCodeAt(i));
  return fold(hash, text.length);
}

function foldData(hash: number, data: unknown): number {
  if (typeof data === 'number' && (data | 0) === data) return fold(hash, data);
  if (typeof data !== 'object' || data === null) return foldText(hash, String(data));
  if (Array.isArray(data) || ArrayBuffer.isView(data)) {
    const list = data as ArrayLike<unknown>;
    for (let i = 0; i < list.length; i++) hash = foldData(hash, list[i]);
    return fold(hash, ~list.length);
  }
  // Sorted, so that a copy or a loaded save need not list its fields in the same order.
  const fields = data as Record<string, unknown>;
  for (const key of Object.keys(fields).sort()) hash = foldData(hash, fields[key]);
  return hash;
}

/** Eight hex digits that stand for a tree of plain objects, arrays and typed arrays. */
export function digest(data: unknown): string {
  return (foldData(0, data) >>> 0).toString(16).padStart(8, '0');
}
