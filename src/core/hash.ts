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

/** Values and lists of them, but no objects: a field's name must not count. */
export type Checked = number | string | boolean | null | ArrayLike<Checked>;

function foldChecked(hash: number, data: Checked): number {
  if (typeof data === 'number' && (data | 0) === data) return fold(hash, data);
  if (typeof data !== 'object' || data === null) return foldText(hash, String(data));
  for (let i = 0; i < data.length; i++) hash = foldChecked(hash, data[i]);
  return fold(hash, ~data.length);
}

/** One word that stands for these values in this order, the same in every engine. */
export function checksumOf(values: ArrayLike<Checked>): number {
  return foldChecked(0, values);
}
