import { NewerSaveError, type SaveCodec, type SavedRun } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import type { SaveTrouble } from '../contract/snapshot.js';
import type { Store } from './store.js';

type Fault = 'damaged' | 'newer';

/**
 * One run's view of the game's one stored save. A run may replace only a save that it wrote or
 * has claimed, so neither a new game nor another tab ever replaces one unasked.
 */
export class SaveSlot {
  readonly #store: Store;
  readonly #key: string;
  readonly #codec: SaveCodec<RunState>;
  #claimed: string | undefined;
  #hasFailed = false;
  /** What was found of the last few texts. Templates ask often, and reading a world is slow. */
  #checked: { text: string; fault?: Fault }[] = [];

  constructor(store: Store, game: string, codec: SaveCodec<RunState>) {
    this.#store = store;
    this.#key = `${game}:save`;
    this.#codec = codec;
  }

  /** The save, whichever run it belongs to. */
  get text(): string | undefined {
    return this.#store.read(this.#key, this.#check);
  }

  get holdsAnother(): boolean {
    const { text } = this;
    return text !== undefined && text !== this.#claimed;
  }

  /** Why saving this run would not outlast the page. */
  get trouble(): SaveTrouble | undefined {
    if (this.holdsAnother) return 'another';
    if (this.#store.isMemoryOnly) return undefined;
    const isRefused = this.#hasFailed || !this.#store.isReachable;
    return this.#storedFault ?? (isRefused ? 'storage' : undefined);
  }

  read(): SavedRun<RunState> | undefined {
    const { text } = this;
    return text === undefined ? undefined : this.#codec.decode(text);
  }

  claim(): void {
    this.#claimed = this.text;
  }

  /** A newer release's entry is never touched. */
  setAsideDamaged(): void {
    if (this.#storedFault === 'damaged') this.#store.setAside(this.#key);
  }

  /** Finds out before the first checkpoint whether storage would take this run. */
  checkRoom(run: SavedRun<RunState>): void {
    if (!this.trouble && !this.#store.isMemoryOnly)
      this.#hasFailed = !this.#store.hasRoomFor(this.#key, this.#codec.encode(run));
  }

  /** A run that has ended takes its save with it. */
  save(run: SavedRun<RunState>): void {
    if (this.holdsAnother) return;
    const text = run.state.over ? undefined : this.#codec.encode(run);
    this.#hasFailed = !this.#store.write(this.#key, text ?? null, this.#check);
    this.#claimed = text;
    if (text) this.#remember({ text });
  }

  get #storedFault(): Fault | undefined {
    return this.#store.readStored(this.#key, (text) => this.#faultOf(text));
  }

  readonly #check = (text: string): string => {
    if (this.#faultOf(text)) throw new Error('Unreadable');
    return text;
  };

  #faultOf(text: string): Fault | undefined {
    const known = this.#checked.find((each) => each.text === text);
    if (known) return known.fault;
    let fault: Fault | undefined;
    try {
      this.#codec.decode(text);
    } catch (error) {
      fault = error instanceof NewerSaveError ? 'newer' : 'damaged';
    }
    this.#remember({ text, fault });
    return fault;
  }

  #remember(found: { text: string; fault?: Fault }): void {
    this.#checked = [found, ...this.#checked.slice(0, 2)];
  }
}
