/** What the leaderboard keeps in a browser. Raise a version only with a migration from each before. */
import * as v from 'valibot';
import { decoderFor, type Decode, type Store } from '../shell/storage/store.js';

/** Its store changes with the game's settings. */
interface Owner {
  readonly store: Store;
}

/** One key of a store, read afresh each time, because another tab may have changed it. */
export class Kept<Value extends object> {
  readonly #owner: Owner;
  readonly #key: string;
  readonly #decode: Decode<Value>;

  constructor(owner: Owner, key: string, shape: v.GenericSchema<unknown, Value>) {
    this.#owner = owner;
    this.#key = key;
    this.#decode = decoderFor(shape);
  }

  read(): Value {
    return this.#owner.store.read(this.#key, this.#decode) ?? this.#decode('{"version":1}');
  }

  change(changes: Partial<Value>): void {
    this.#owner.store.write(
      this.#key,
      JSON.stringify({ ...this.read(), ...changes }),
      this.#decode,
    );
  }
}

const version = v.literal(1);

const NAME = v.object({ version, name: v.optional(v.string(), '') });

/** The name last given, at any board, to offer again. */
export function keptName(owner: Owner): Kept<{ name: string }> {
  return new Kept(owner, 'leaderboard:name', NAME);
}

/** One for each server, so that none can pose as its player at another. */
export const PLAYER = v.object({ version, key: v.optional(v.string()) });

export const HALL = v.object({
  version,
  entries: v.optional(
    v.array(
      v.object({
        id: v.string(),
        name: v.string(),
        score: v.number(),
        replay: v.nullable(v.string()),
      }),
    ),
    [],
  ),
});

const UNSENT = v.object({
  ticket: v.string(),
  /** The period's end tells it apart from other periods; a board that never closes has none. */
  closesAt: v.nullable(v.string()),
  replay: v.string(),
  score: v.number(),
  /** Once the player has asked to send it. */
  name: v.optional(v.string()),
});

export const CONTEST = v.object({
  version,
  own: v.optional(v.object({ id: v.string(), closesAt: v.nullable(v.string()) })),
  unsent: v.optional(v.array(UNSENT), []),
});

export type Unsent = v.InferOutput<typeof UNSENT>;

/** Not `randomUUID`, which a page on plain http lacks. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(5))].map((part) => part.toString(36)).join('');
}
