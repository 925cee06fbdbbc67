/** What the builder keeps over a reload. Each tab has its own, so two designs never overwrite each other. */

const KEY_PREFIX = 'arcade-elements:builder:';

const texts = new Map();
const unkept = new Set();

function read(key) {
  try {
    return sessionStorage.getItem(KEY_PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function recall(key) {
  if (!texts.has(key)) texts.set(key, read(key));
  return texts.get(key);
}

function write(key) {
  const text = texts.get(key);
  try {
    // First, so that a reload cannot bring back the old text when the new one does not fit.
    sessionStorage.removeItem(KEY_PREFIX + key);
    if (text) sessionStorage.setItem(KEY_PREFIX + key, text);
  } catch {
    if (text) return;
  }
  unkept.delete(key);
}

/** Without a text, forgets the key. What did not fit earlier is tried again. */
export function keep(key, text) {
  texts.set(key, text);
  for (const each of new Set([key, ...unkept.add(key)])) write(each);
}

export const isAllKept = () => unkept.size === 0;
