import { MedalTracker } from '../../core/medals.js';
import type { RunState, SimEvent } from '../../core/sim.js';
import { seconds } from '../../core/time.js';
import type { GameModule } from '../contract/game-module.js';
import type { Settings } from '../settings/settings.js';
import { StoredProgress } from '../storage/progress.js';
import type { Store } from '../storage/store.js';

const NOTICE_TICKS = seconds(3);

/** Such a run earns no medals. */
export function isEasier(state: RunState, sim: GameModule['sim']): boolean {
  return state.levels !== null || state.startLives > sim.lives || state.players > 1;
}

/** What a person's run adds to their medals, their collection and their highest stage. */
export class RunProgress {
  /** Those that this run is the first to earn in this browser, each with the tick of its notice. */
  readonly newMedals: { id: string; tick: number }[] = [];

  readonly #gameModule: GameModule;
  readonly #settings: Settings;
  readonly #stored: StoredProgress;
  readonly #tracker: MedalTracker;
  readonly #found = new Set<string>();
  /** How many of the tracker's medals have been looked up in the store. */
  #checked = 0;
  /** None until the run has something to store. */
  #stage: number | undefined;

  /** A continued run brings the `tracker` that has heard its past. */
  constructor(gameModule: GameModule, settings: Settings, store: Store, tracker?: MedalTracker) {
    this.#gameModule = gameModule;
    this.#settings = settings;
    this.#stored = new StoredProgress(store, gameModule.sim.name);
    this.#tracker = tracker ?? new MedalTracker(gameModule.sim.medals);
  }

  /** The medal to show now. Several that come together take turns. */
  noticeAt(now: number): string | undefined {
    return this.newMedals.find(({ tick }) => now < tick + NOTICE_TICKS)?.id;
  }

  /** Takes the events of a person's tick, and gives the ids of the new medals. */
  observe(events: readonly SimEvent[], state: RunState): string[] {
    const { sim, ui } = this.#gameModule;
    if (isEasier(state, sim) || !sim.medals?.length || this.#settings.values.noMedals) return [];
    this.#tracker.observe(events, state);
    // A stage that the host has started the run on was not reached by the player.
    this.#stage = state.stage > state.startStage ? state.stage : 1;
    for (const event of events) {
      const found = ui.medals?.collection?.foundIn(event);
      if (found) this.#found.add(found);
    }

    const { earned } = this.#tracker;
    if (earned.length === this.#checked) return [];
    const { medals: known } = this.#stored.read();
    const ids = earned.slice(this.#checked).filter((id) => !known.includes(id));
    this.#checked = earned.length;
    for (const id of ids) {
      const last = this.newMedals.at(-1)?.tick ?? -Infinity;
      this.newMedals.push({ id, tick: Math.max(state.tick, last + NOTICE_TICKS) });
    }
    this.write();
    return ids;
  }

  write(): void {
    if (this.#stage === undefined || this.#settings.values.noMedals) return;
    const { earned: medals, counts } = this.#tracker;
    this.#stored.add({ medals, counts, found: [...this.#found], stage: this.#stage });
  }
}
