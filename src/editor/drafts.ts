import { parseLevels, writeMap } from '../core/levels.js';
import type { EditorSupport } from '../graphics/editor-support.js';
import type { Store } from '../shell/storage/store.js';
import { DraftStore, hashOf, type StoredDraft } from './draft-store.js';
import { OpenDraft, type Details } from './open-draft.js';

type DraftListItem = Details & { id: string };
type SharedLevels = Pick<StoredDraft, 'text' | 'source' | 'rival'>;

function sharedIn({ game }: EditorSupport, pasted: string): SharedLevels | undefined {
  try {
    const { levels, text: replay, score, ticks, startStage } = game.inspect(pasted);
    if (!levels) return undefined;
    const rival = ticks > 0 ? { levels, replay, score, startStage } : undefined;
    return { text: levels, source: hashOf(replay), rival };
  } catch {
    return undefined; // It is for another game on the page, which will say what is wrong with it.
  }
}

/** A visitor's drafts for one game, and which of them is on the board. */
export class Drafts {
  current: OpenDraft;
  readonly #support: EditorSupport;
  readonly #store: DraftStore;
  /** So that each keeps its Undo while another is on the board. */
  readonly #opened: OpenDraft[] = [];
  #stored: DraftListItem[] = [];
  #given: string;

  /** The last draft comes back, unless the host has since given other levels. */
  constructor(support: EditorSupport, store: Store, value: string) {
    this.#support = support;
    this.#store = new DraftStore(store, support.sim.name);
    const { index, all } = this.#store;
    const last = all.find(({ id }) => id === index.current) ?? all.at(-1);
    const first = { text: value || writeMap(support.builtIn()[0]), given: value };
    this.current = this.#open(last ?? first);
    this.#given = value;
    if (last && value && value !== index.given && value !== last.text) this.#openGiven(value);
  }

  get list(): DraftListItem[] {
    const { id, details } = this.current;
    const others = this.#stored.filter((other) => other.id !== id);
    return [...others, { ...details, id }].sort((a, b) => a.number - b.number);
  }

  save(change?: Partial<Details>): void {
    const { id } = this.current;
    this.current.save(change);
    this.#storeCurrent();
    if (this.current.id !== id) this.refresh();
  }

  refresh(): void {
    this.current.refresh();
    this.#stored = this.#store.all;
  }

  pick(id: string): void {
    const stored = this.#store.read(id);
    if (!stored) return this.refresh();
    this.#keepGiven();
    this.#open({ ...stored, id });
    this.#storeCurrent();
  }

  add(): void {
    this.#keepGiven();
    this.#open({ text: writeMap(this.#support.blank) });
  }

  /** A draft that has changed since the visitor saw it is shown instead. */
  remove(): void {
    if (this.current.isChangedElsewhere) return this.refresh();
    this.#store.remove(this.current.id);
    const last = this.#store.all.at(-1);
    this.#open(last ?? { text: writeMap(this.#support.blank) });
  }

  /** A host that hands each change back as `value` stays in the same draft. */
  give(text: string): void {
    this.#given = text;
    if (this.current.draft.resembles(text)) this.current.draft.write(text);
    else this.#openGiven(text, true);
  }

  canOpen(replay: string): boolean {
    return sharedIn(this.#support, replay) !== undefined;
  }

  /** The link stays in the address bar, so a reload must not leave the draft that the visitor has gone on to. */
  openOnLoad(replay: string, isReload: boolean): void {
    const source = sharedIn(this.#support, replay)?.source;
    if (!isReload || source !== this.#store.index.link) this.openReplay(replay, true);
  }

  /** Tells whether the replay has levels for this game. A page load goes on with the changes made to them. */
  openReplay(replay: string, isPageLoad = false): boolean {
    const shared = sharedIn(this.#support, replay);
    if (!shared) return false;
    const { text, source, rival } = shared;
    this.#keepGiven();
    const { all, index } = this.#store;
    const begun = all.filter((each) => isPageLoad && each.source === source);
    const known =
      begun.find(({ id }) => id === index.current) ??
      begun.at(-1) ??
      all.find((each) => each.source && each.text === text);
    const { draft } = this.#open(known ?? shared);
    this.save({ source, ...(rival && { rival }) });
    this.#store.updateIndex({ link: source });
    if (rival) draft.select((rival.startStage - 1) % draft.parsed.maps.length);
    return true;
  }

  /** Takes a replay or level text, and tells whether it was either. */
  openFile(text: string): boolean {
    if (this.openReplay(text)) return true;
    if (parseLevels(text, this.#support.format).maps.length === 0) return false;
    this.#keepGiven();
    this.#open({ text });
    this.save();
    return true;
  }

  /** `isExact` leaves out a draft that began from the text and has changed since. */
  #openGiven(given: string, isExact = false): void {
    const known = this.#store.all
      .filter((each) => (!isExact && each.given === given) || each.text === given)
      .at(-1);
    if (known) return void this.#open(known);
    // Undo shows what was on the board before.
    this.#open({ text: this.current.draft.text, given }).draft.write(given);
  }

  #open(from: ConstructorParameters<typeof OpenDraft>[2]): OpenDraft {
    const opened = this.#opened.find(({ id }) => id === from.id);
    this.current = opened ?? new OpenDraft(this.#support, this.#store, from);
    this.current.isCopy = false;
    if (!opened) this.#opened.push(this.current);
    this.refresh();
    return this.current;
  }

  /** The host's levels stay in the list when the visitor leaves them untouched. */
  #keepGiven(): void {
    const { id, details } = this.current;
    if (details.given && !this.#store.read(id)) this.current.save();
  }

  #storeCurrent(): void {
    this.#store.updateIndex({ current: this.current.id, given: this.#given });
  }
}
