import { MedalTracker } from '../../core/medals.js';
import { ReplayError } from '../../core/replay/error.js';
import { readReplay } from '../../core/replay/format.js';
import { InputLog } from '../../core/replay/input-log.js';
import { playThrough } from '../../core/replay/verify.js';
import type { SavedRun } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import type { GameModule } from '../contract/game-module.js';
import type { SaveTrouble } from '../contract/snapshot.js';
import { SaveSlot } from '../storage/save-slot.js';
import type { Store } from '../storage/store.js';

/** Keeps a person's run saved, in a game that has saves. */
export class RunSave {
  /** A round or a race has none, and leaves the stored save alone. */
  readonly slot: SaveSlot | undefined;
  /** As last found. */
  trouble: SaveTrouble | undefined;
  /** A person has moved in this run, or loaded it, so it has a save to its name. */
  isInUse = false;
  /** Whose moves the stored save lacks. The AI's never call for a new one. */
  unsaved: 'none' | 'person' | 'ai' = 'none';

  readonly #gameModule: GameModule;
  readonly #store: Store;
  readonly #savedRun: () => SavedRun<RunState>;

  constructor(
    gameModule: GameModule,
    store: Store,
    isSaved: boolean,
    savedRun: () => SavedRun<RunState>,
  ) {
    this.#gameModule = gameModule;
    this.#store = store;
    this.#savedRun = savedRun;
    this.slot = isSaved ? this.#newSlot(store) : undefined;
  }

  /** Nothing would be lost by leaving the run now. */
  get isSafe(): boolean {
    return this.slot !== undefined && !this.slot.trouble && this.unsaved !== 'ai';
  }

  /** The save as this run knows it, or as a stranger would if the store is another. */
  slotIn(store: Store): SaveSlot | undefined {
    return (store === this.#store && this.slot) || this.#newSlot(store);
  }

  markUnsaved(): void {
    this.unsaved = 'person';
    if (this.isInUse) return;
    this.isInUse = true;
    this.slot?.checkRoom(this.#savedRun());
    this.check();
  }

  check(): void {
    this.trouble = this.isInUse ? this.slot?.trouble : undefined;
  }

  /** The player has agreed that this run may replace the stored save. */
  claim(): void {
    this.slot?.claim();
    this.check();
  }

  /** Puts this run in the place of whatever save is stored. */
  overwrite(): void {
    this.claim();
    this.markUnsaved();
    this.write();
  }

  write(): void {
    if (this.unsaved !== 'person') return;
    this.slot?.save(this.#savedRun());
    this.unsaved = 'none';
    this.check();
  }

  #newSlot(store: Store): SaveSlot | undefined {
    const { sim, saves } = this.#gameModule;
    return saves && new SaveSlot(store, sim.name, saves.codec);
  }
}

/**
 * The exact state of a saved run, from its inputs, if they lead to all that the save's other fields
 * say. If not, those fields win.
 */
export function restore(
  { sim, saves }: GameModule,
  saved: SavedRun<RunState>,
): { state: RunState; inputLog: InputLog; medals: MedalTracker } | undefined {
  if (!saves || saved.replay === undefined) return undefined;
  const fieldsOf = (state: RunState): string =>
    saves.codec.encode({ ...saved, state, replay: undefined });
  try {
    const replay = readReplay(sim, saved.replay);
    const claims = [replay.ending, replay.player, replay.ticks];
    if (claims.join() !== ['unfinished', saved.player, saved.state.tick].join()) return undefined;
    const medals = new MedalTracker(sim.medals);
    const state = playThrough(sim, replay, medals);
    // Read back, since reading rounds some figures.
    const isSame = fieldsOf(saves.codec.decode(fieldsOf(state)).state) === fieldsOf(saved.state);
    return isSame ? { state, inputLog: new InputLog(replay.inputs()), medals } : undefined;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}
