/** Where one game keeps text: the browser's storage where that works, else memory. */
import { parse, type GenericSchema } from 'valibot';
import type { SettingValues } from '../contract/settings.js';

export interface Backing {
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
  readonly #backing: () => Backing | undefined;
  readonly #prefix: string;
  /** What could not be written; `null` for what could not be removed. */
  readonly #memory = new Map<string, string | null>();

  /** `backing` may throw, as reaching for `localStorage` does in a sandboxed frame. */
  constructor(namespace: string, backing: () => Backing | undefined) {
    this.#prefix = `arcade-elements:${namespace}:`;
    this.#backing = backing;
  }

  read<Value>(key: string, decode: Decode<Value>): Value | undefined {
    if (!this.#memory.has(key)) return this.readStored(key, decode);
    return attempt(() => this.#memory.get(key), decode);
  }

  /** Stores `text`, or removes the entry for `null`. */
  write(key: string, text: string | null, decode: Decode<unknown>): void {
    this.#memory.set(key, text);
    try {
      const backing = this.#backing();
      if (!backing) return;
      const stored = backing.getItem(this.#prefix + key);
      if (stored !== null) decode(stored);
      if (text === null) backing.removeItem(this.#prefix + key);
      else backing.setItem(this.#prefix + key, text);
      this.#memory.delete(key);
    } catch {
      // Denied, full or not ours to overwrite: play goes on from memory.
    }
  }

  /** What the browser holds now, even where memory stands in for it. */
  readStored<Value>(key: string, decode: Decode<Value>): Value | undefined {
    return attempt(() => this.#backing()?.getItem(this.#prefix + key), decode);
  }
}

/** Gives the store that the settings name. Each is kept, for what it holds only in memory. */
export function storeFinder(
  backing: () => Backing | undefined,
): (settings: SettingValues) => Store {
  const stores = new Map<string, Store>();
  return ({ storageKey, noStorage }) => {
    const name = `${noStorage} ${storageKey}`;
    const store = stores.get(name) ?? new Store(storageKey, noStorage ? () => undefined : backing);
    stores.set(name, store);
    return store;
  };
}
