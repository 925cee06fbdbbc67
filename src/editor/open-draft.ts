import type { EditorSupport } from '../graphics/editor-support.js';
import type { BestRun, DraftStore, StoredDraft } from './draft-store.js';
import { Draft } from './draft.js';

/** The best runs that are stored with a draft. The rest last as long as the tab, as Undo does. */
const MOST_RUNS = 10;

export type Details = Omit<StoredDraft, 'version' | 'text' | 'runs'>;

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** A draft in this tab. It never stores its text over one that it has not seen. */
export class OpenDraft {
  id: string;
  details: Details;
  draft: Draft;
  isSaved = true;
  /** Another tab had changed the draft, so this one became a copy. */
  isCopy = false;
  readonly #support: EditorSupport;
  readonly #store: DraftStore;
  readonly #runs = new Map<string, BestRun>();
  /** The text as it was last read or written. */
  #base: string;

  /** A new one is stored only by `save`, so that an untouched one leaves nothing behind. */
  constructor(
    support: EditorSupport,
    store: DraftStore,
    from: Partial<StoredDraft> & { id?: string; text: string },
  ) {
    const { id = newId(), text, name = '', number = store.nextNumber, given, source, rival } = from;
    this.#support = support;
    this.#store = store;
    this.id = id;
    this.details = { name, number, given, source, rival };
    this.draft = new Draft(support.format, text);
    this.#base = text;
    this.#takeRuns(from.runs);
  }

  /** The author's best run at just these levels. */
  get best(): BestRun | undefined {
    return this.#runs.get(this.draft.levels ?? '');
  }

  get isChangedElsewhere(): boolean {
    return (this.#store.read(this.id)?.text ?? this.#base) !== this.#base;
  }

  recordRun(run: BestRun): void {
    this.#takeRuns([run]);
    this.save();
  }

  /** Takes in what other tabs have stored. The history goes, since Undo would take their work away. */
  refresh(): void {
    const stored = this.#store.read(this.id);
    if (!stored) return;
    if (!this.isSaved) return void (this.isChangedElsewhere && this.save());
    this.#takeDetails(stored);
    if (stored.text === this.#base) return;
    const { index } = this.draft;
    this.draft = new Draft(this.#support.format, (this.#base = stored.text));
    this.draft.select(index);
  }

  save(change: Partial<Details> = {}): void {
    const stored = this.#store.read(this.id);
    const { text } = this.draft;
    const hasOwnText = text !== this.#base || !this.isSaved;
    if (stored) this.#takeDetails(stored);
    if (hasOwnText && this.isChangedElsewhere && stored?.text !== text) this.#becomeCopy();
    Object.assign(this.details, change);
    this.#base = text;
    const { best } = this;
    const runs = [...this.#runs.values()].filter((run) => run !== best).concat(best ?? []);
    this.isSaved = this.#store.write(this.id, {
      version: 2,
      ...this.details,
      text: hasOwnText ? text : (stored?.text ?? text),
      runs: runs.slice(-MOST_RUNS),
    });
  }

  #becomeCopy(): void {
    const { name } = this.details;
    const number = this.#store.nextNumber;
    this.id = newId();
    this.isCopy = true;
    Object.assign(this.details, { number, name: name && `${name} (${number})` });
  }

  #takeDetails({ name, number, given, source, rival, runs }: StoredDraft): void {
    this.details = { name, number, given, source, rival };
    this.#takeRuns(runs);
  }

  #takeRuns(runs: BestRun[] = []): void {
    for (const run of runs) {
      if (run.score <= (this.#runs.get(run.levels)?.score ?? 0)) continue;
      this.#runs.delete(run.levels);
      this.#runs.set(run.levels, run);
    }
  }
}
