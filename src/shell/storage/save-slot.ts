import type { SaveCodec } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import type { Player } from '../contract/events.js';
import type { SavedRun } from '../contract/intents.js';
import type { Store } from './store.js';

/**
 * One run's view of the game's one stored save. A run may replace only a save that it wrote or
 * has claimed, so neither a new game nor another tab ever replaces one unasked.
 */
export class SaveSlot {
  readonly #store: Store;
  readonly #key: string;
  readonly #codec: SaveCodec<RunState>;
  #claimed: string | undefined;
  /** The last text found to be readable. Templates ask often, and reading a world is slow. */
  #checked: string | undefined;

  constructor(store: Store, game: string, codec: SaveCodec<RunState>) {
    this.#store = store;
    this.#key = `${game}:save`;
    this.#codec = codec;
  }

  /** There is a save, and it belongs to some other run. */
  get holdsAnother(): boolean {
    return this.#text !== undefined && this.#text !== this.#claimed;
  }

  read(): SavedRun | undefined {
    const text = this.#text;
    return text === undefined ? undefined : this.#codec.decode(text);
  }

  claim(): void {
    this.#claimed = this.#text;
  }

  /** A run that has ended takes its save with it. */
  save(state: RunState, player: Player): void {
    if (this.holdsAnother) return;
    const text = state.over ? undefined : this.#codec.encode(state, player);
    this.#store.write(this.#key, text ?? null, this.#check);
    this.#claimed = this.#checked = text;
  }

  get #text(): string | undefined {
    return this.#store.read(this.#key, this.#check);
  }

  readonly #check = (text: string): string => {
    if (text !== this.#checked) this.#codec.decode(text);
    return (this.#checked = text);
  };
}
