/** What the leaderboard keeps in a browser. Raise a version only with a migration from each before. */
import * as v from 'valibot';
import { decoderFor, type Decode, type Store } from '../shell/storage/store.js';

/** Its store changes with the game's settings. */
export interface StoreOwner {
  readonly store: Store;
}

/** One key of a store, read afresh each time, because another tab may have changed it. */
export class StoredValue<Value extends object> {
  readonly #owner: StoreOwner;
  readonly #key: string;
  readonly #decode: Decode<Value>;

  constructor(owner: StoreOwner, key: string, shape: v.GenericSchema<unknown, Value>) {
    this.#owner = owner;
    this.#key = key;
    this.#decode = decoderFor(shape);
  }

  read(): Value {
    return this.#owner.store.read(this.#key, this.#decode) ?? this.#decode('{"version":1}');
  }

  /** What a reload would find: nothing that is held in memory alone. */
  readPersisted(): Value | undefined {
    return this.#owner.store.readStored(this.#key, this.#decode);
  }

  /** Tells whether the change reached the browser's storage. */
  change(changes: Partial<Value>): boolean {
    const text = JSON.stringify({ ...this.read(), ...changes });
    return this.#owner.store.write(this.#key, text, this.#decode);
  }
}

const version = v.literal(1);
/** The period's end tells it apart from other periods; a board that never closes has none. */
const closesAt = v.nullable(v.string());

const NAME = v.object({ version, name: v.optional(v.string(), '') });

/** The last name that release 0.1.0 stored. It says whose that release's key is, so it never changes. */
export function legacyName(owner: StoreOwner): string {
  return new StoredValue(owner, 'leaderboard:name', NAME).read().name;
}

/** The name last given, at any board, to offer again. */
export function lastName(owner: StoreOwner): string {
  return new StoredValue(owner, 'leaderboard:last-name', NAME).read().name || legacyName(owner);
}

export function storeLastName(owner: StoreOwner, name: string): void {
  new StoredValue(owner, 'leaderboard:last-name', NAME).change({ name });
}

/** Release 0.1.0 had one key for everyone in a browser. It is only read. */
export const LEGACY_PLAYER = v.object({ version, key: v.optional(v.string()) });

/** For one server, so that none can pose as its player at another. The latest to play is last. */
export const PLAYERS = v.object({
  version,
  players: v.optional(v.array(v.object({ name: v.string(), key: v.string() })), []),
});

/** For one board. `player` is a key, or `user:` and an account. */
export const ENTRIES = v.object({
  version,
  entries: v.optional(v.array(v.object({ player: v.string(), id: v.string(), closesAt })), []),
  /** Runs that wait for review. One that turns up in the table becomes its player's entry. */
  held: v.optional(
    v.array(v.object({ player: v.string(), id: v.string(), closesAt, score: v.number() })),
    [],
  ),
});

export const LOCAL_BOARD = v.object({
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

const WAITING_SCORE = v.object({
  ticket: v.string(),
  closesAt,
  replay: v.string(),
  score: v.number(),
  /** By the server's clock: when the ticket is as old as the run is long, and when it expires. */
  sendableAt: v.optional(v.number()),
  expiresAt: v.optional(v.number()),
  /** Once the player has asked to send it. */
  name: v.optional(v.string()),
  playerKey: v.optional(v.string()),
  rename: v.optional(v.boolean()),
  /** It goes with an email address, which is never stored: others may use this browser. */
  hasContact: v.optional(v.boolean()),
});

export const REMOTE_BOARD = v.object({
  version,
  /** The entry of release 0.1.0's one player. It is only read. */
  own: v.optional(v.object({ id: v.string(), closesAt })),
  unsent: v.optional(v.array(WAITING_SCORE), []),
});

export type WaitingScore = v.InferOutput<typeof WAITING_SCORE>;
export type Stored<Shape extends v.GenericSchema<unknown, object>> = StoredValue<
  v.InferOutput<Shape>
>;

export function storedBoard(owner: StoreOwner, address: URL): Stored<typeof REMOTE_BOARD> {
  return new StoredValue(owner, `leaderboard:board:${address.href}`, REMOTE_BOARD);
}

/** Not `randomUUID`, which a page on plain http lacks. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(5))].map((part) => part.toString(36)).join('');
}
