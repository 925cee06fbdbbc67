import type { SaveCodec } from '../../core/save.js';
import type { RunState, SimEvent } from '../../core/sim.js';
import type { Player } from '../events.js';
import type { Store } from './store.js';

/** What a game with saves puts in its cabinet. Games without leave all of this out of their script. */
export interface Saves {
  slotIn(store: Store): SaveSlot;
  /** Whether a person's run is saved after this event, as it also is on pause and on page hide. */
  isCheckpoint(event: SimEvent): boolean;
}

export function savesOf<State extends RunState>(
  game: string,
  codec: SaveCodec<State>,
  checkpoints: readonly string[],
): Saves {
  return {
    slotIn: (store) => new SaveSlot(store, `${game}:save`, codec),
    isCheckpoint: ({ type }) => checkpoints.includes(type),
  };
}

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

  constructor(store: Store, key: string, codec: SaveCodec<RunState>) {
    this.#store = store;
    this.#key = key;
    this.#codec = codec;
  }

  /** There is a save, and it belongs to some other run. */
  get holdsAnother(): boolean {
    return this.#text !== undefined && this.#text !== this.#claimed;
  }

  read(): { state: RunState; player: Player } | undefined {
    const text = this.#text;
    return text === undefined ? undefined : this.#codec.decode(text);
  }

  claim(): void {
    this.#claimed = this.#text;
  }

  /** A run that has ended takes its save with it. */
  keep(state: RunState, player: Player): void {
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

/** The strings that only a game with saves shows. */
export const SAVE_LABELS = {
  continue: 'Continue',
  confirmReplace: 'A new game replaces your saved one. Go on?',
  saveOver: 'Save over the old game',
};
