/** Where one game keeps text: the browser's storage where that works, else memory. */
import { parse, type GenericSchema } from 'valibot';
import type { SettingValues } from '../contract/settings.js';

export interface WebStorage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** Turns stored text into a value, and throws for text that it cannot read. */
export type Decode<Value> = (text: string) => Value;

/** Reads JSON through a schema. A newer version fails it, like any other unreadable text. */
export function decoderFor<Value>(schema: GenericSchema<unknown, Value>): Decode<Value> {
  return (text) => parse(schema, JSON.parse(text));
}

function attempt<Value>(
  fetchText: () => string | null | undefined,
  decode: Decode<Value>,
): Value | undefined {
  try {
    const text = fetchText();
    return text == null ? undefined : decode(text);
  } catch {
    return undefined;
  }
}

/**
 * One namespace of stored data. Text that cannot be read, perhaps because a newer release wrote
 * it, is never touched: its key lives on in memory instead.
 */
export class Store {
  readonly #storage: () => WebStorage | undefined;
  readonly #prefix: string;
  /** What could not be written (`null`: removed), and the text that was stored at the time. */
  readonly #memory = new Map<string, { text: string | null; beside: string | undefined }>();
  /** The host asked for memory only, so nothing is amiss when a write stays there. */
  readonly isMemoryOnly: boolean;

  /** `storage` may throw, as reaching for `localStorage` does in a sandboxed frame. */
  constructor(namespace: string, storage: (() => WebStorage | undefined) | null) {
    this.#prefix = `arcade-elements:${namespace}:`;
    this.#storage = storage ?? (() => undefined);
    this.isMemoryOnly = !storage;
  }

  get isReachable(): boolean {
    try {
      return this.#storage()?.getItem(this.#prefix) !== undefined;
    } catch {
      return false;
    }
  }

  /** The latest value: the one in memory, unless another tab has stored one since. */
  read<Value>(key: string, decode: Decode<Value>): Value | undefined {
    const kept = this.#memory.get(key);
    if (kept && kept.beside === this.readStored(key, String))
      return this.readFromMemory(key, decode);
    return this.readStored(key, decode) ?? this.readFromMemory(key, decode);
  }

  /** What the browser holds now, even where memory stands in for it. */
  readStored<Value>(key: string, decode: Decode<Value>): Value | undefined {
    return attempt(() => this.#storage()?.getItem(this.#prefix + key), decode);
  }

  /** What is held in memory alone. */
  readFromMemory<Value>(key: string, decode: Decode<Value>): Value | undefined {
    return attempt(() => this.#memory.get(key)?.text, decode);
  }

  /** Stores `text`, or removes the entry for `null`. Tells whether that reached the browser. */
  write(key: string, text: string | null, decode: Decode<unknown>): boolean {
    const beside = this.readStored(key, String);
    this.#memory.set(key, { text, beside });
    try {
      const storage = this.#storage();
      if (!storage) return false;
      // Read again, so that an entry which merely could not be fetched is not taken for none.
      const stored = storage.getItem(this.#prefix + key);
      if (stored !== null) decode(stored);
      if (text === null) storage.removeItem(this.#prefix + key);
      else storage.setItem(this.#prefix + key, text);
      return this.#memory.delete(key);
    } catch {
      return false; // Denied, full or not ours to overwrite: play goes on from memory.
    }
  }

  /** Whether `write` would find room for this text. It leaves what is stored alone. */
  hasRoomFor(key: string, text: string): boolean {
    const growth = text.length - (this.readStored(key, String)?.length ?? 0);
    if (growth <= 0) return true;
    const trial = `${key}:trial`;
    const hasRoom = this.write(trial, text.slice(0, growth), String);
    this.write(trial, null, String);
    return hasRoom;
  }

  /** Moves a stored text to `<key>:damaged`. One that is there already moves on to a number. */
  setAside(key: string): void {
    const move = (from: string, to: string): boolean =>
      this.write(to, this.readStored(from, String) ?? null, String) &&
      this.write(from, null, String);
    const isTaken = (place: string): boolean => this.readStored(place, String) !== undefined;
    const aside = `${key}:damaged`;
    let number = 1;
    while (isTaken(`${aside}:${number}`)) number++;
    if (!isTaken(aside) || move(aside, `${aside}:${number}`)) move(key, aside);
  }
}

/** Gives the store that the settings name. Each is kept, for what it holds only in memory. */
export function storeFinder(
  storage: () => WebStorage | undefined,
): (settings: Pick<SettingValues, 'storageKey' | 'noStorage'>) => Store {
  const stores = new Map<string, Store>();
  return ({ storageKey, noStorage }) => {
    const name = `${noStorage} ${storageKey}`;
    const store = stores.get(name) ?? new Store(storageKey, noStorage ? null : storage);
    stores.set(name, store);
    return store;
  };
}
