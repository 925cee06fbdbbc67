/** One game's stored drafts. Each has a key of its own, so that a write to one cannot harm another. */
import * as v from 'valibot';
import { foldText } from '../core/hash.js';
import { decoderFor, type Store } from '../shell/storage/store.js';

const RUN = v.object({ levels: v.string(), score: v.number(), replay: v.string() });

/** Raise a version only with a migration. */
const DRAFT = v.object({
  version: v.literal(2),
  /** With none, a draft goes by its number. */
  name: v.string(),
  number: v.number(),
  text: v.string(),
  /** The host's `value` that it began from. */
  given: v.optional(v.string()),
  /** The hash of the link or the file that it began from. */
  source: v.optional(v.string()),
  /** The run in that link. */
  rival: v.optional(v.object({ ...RUN.entries, startStage: v.number() })),
  /** The author's best run at each of its latest forms, newest last. */
  runs: v.array(RUN),
});
const INDEX = v.object({
  version: v.literal(1),
  ids: v.array(v.string()),
  /** The draft last used, and the host's `value` at that time. */
  current: v.optional(v.string()),
  given: v.optional(v.string()),
  /** The hash of the link last opened. */
  link: v.optional(v.string()),
  /** The id under which the draft of version 1 was taken in. */
  migrated: v.optional(v.string()),
});

const decodeDraft = decoderFor(DRAFT);
const decodeIndex = decoderFor(INDEX);
const decodeVersion1 = decoderFor(
  v.object({ version: v.literal(1), given: v.string(), text: v.string(), best: v.optional(RUN) }),
);

export type BestRun = v.InferOutput<typeof RUN>;
export type StoredDraft = v.InferOutput<typeof DRAFT>;
type Index = v.InferOutput<typeof INDEX>;

export const hashOf = (text: string): string => (foldText(0, text) >>> 0).toString(36);

export class DraftStore {
  readonly #store: Store;
  readonly #tag: string;
  /** All that this tab has seen, which mends an index that two tabs wrote at the same moment. */
  readonly #seen = new Set<string>();

  constructor(store: Store, tag: string) {
    this.#store = store;
    this.#tag = tag;
    this.#migrate();
  }

  get index(): Index {
    return this.#store.read(`${this.#tag}:drafts`, decodeIndex) ?? { version: 1, ids: [] };
  }

  /** Oldest first. */
  get all(): (StoredDraft & { id: string })[] {
    return this.#ids.flatMap((id) => {
      const draft = this.read(id);
      return draft ? { ...draft, id } : [];
    });
  }

  get nextNumber(): number {
    return Math.max(0, ...this.all.map(({ number }) => number)) + 1;
  }

  read(id: string): StoredDraft | undefined {
    return this.#store.read(this.#keyOf(id), decodeDraft);
  }

  /** Tells whether it is kept as well as the host wants. */
  write(id: string, draft: StoredDraft): boolean {
    const isWritten = this.#store.write(this.#keyOf(id), JSON.stringify(draft), decodeDraft);
    this.#seen.add(id);
    return (this.updateIndex({}) && isWritten) || this.#store.isMemoryOnly;
  }

  remove(id: string): void {
    this.#store.write(this.#keyOf(id), null, decodeDraft);
    this.#seen.delete(id);
    this.updateIndex({ ids: this.#ids.filter((other) => other !== id) });
  }

  updateIndex(change: Partial<Index>): boolean {
    const index = { ...this.index, ids: this.#ids, ...change };
    return this.#store.write(`${this.#tag}:drafts`, JSON.stringify(index), decodeIndex);
  }

  get #ids(): string[] {
    const exists = (id: string): boolean => this.#store.read(this.#keyOf(id), String) !== undefined;
    for (const id of this.index.ids) this.#seen.add(id);
    return [...this.#seen].filter(exists);
  }

  #keyOf(id: string): string {
    return `${this.#tag}:draft:${id}`;
  }

  /** The old entry stays, since a page with an older script may use it. If that changes it, it comes in again. */
  #migrate(): void {
    const old = this.#store.read(`${this.#tag}:draft`, decodeVersion1);
    const id = old && hashOf(JSON.stringify(old));
    if (!id || id === this.index.migrated) return;
    const { text, given, best } = old;
    const draft = this.read(id) ?? {
      version: 2,
      name: '',
      number: this.nextNumber,
      text,
      given,
      runs: best ? [best] : [],
    };
    this.updateIndex({ current: id, given, ...(this.write(id, draft) && { migrated: id }) });
  }
}
