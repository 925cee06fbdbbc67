import type { SavedRun } from '../../core/save.js';
import type { RunState, SimEvent } from '../../core/sim.js';
import type { GameModule } from '../contract/game-module.js';
import type { Player } from '../contract/events.js';
import type { SaveTrouble } from '../contract/snapshot.js';
import { ScoreRecord } from '../storage/records.js';
import { SaveSlot } from '../storage/save-slot.js';
import type { Store } from '../storage/store.js';
import type { Driver } from './drivers.js';
import type { Simulation } from './simulation.js';
import { isRound, roundMarks } from './rounds.js';

/** A `preview` is the board behind the title screen, which is never stepped. */
export type Purpose = 'preview' | 'demo' | 'run';

/** What a run is, apart from its state. */
export interface Origin {
  purpose: Purpose;
  player: Player;
  imported: boolean;
  isRace: boolean;
}

/** What one run leaves in the store: its record, and a person's save. */
export class Ledger {
  /** Whose record the run counts for. */
  player: Player;
  readonly imported: boolean;
  /** A round or a race is not saved, and leaves the stored save alone. */
  readonly saveSlot: SaveSlot | undefined;
  /** As last found. */
  saveTrouble: SaveTrouble | undefined;

  readonly #gameModule: GameModule;
  readonly #store: Store;
  readonly #simulation: Simulation;
  readonly #state: RunState;
  #isRanked: boolean;
  /** What has happened since the last save. The AI never writes one, so only `person` calls for that. */
  #unsaved: 'nothing' | 'person' | 'ai' = 'nothing';
  /** A person has moved in this run, or loaded it, so it has a save to its name. */
  #isPersons = false;
  /** The record when the run began, and as last read. A preview keeps none, and so is never stale. */
  #scores: { toBeat: number; best: number } | undefined;

  constructor(gameModule: GameModule, store: Store, simulation: Simulation, origin: Origin) {
    const { purpose, player, imported, isRace } = origin;
    const { state } = (this.#simulation = simulation);
    this.#gameModule = gameModule;
    this.#store = store;
    this.#state = state;
    this.player = player;
    this.imported = imported;
    this.saveSlot = isRace || isRound(state, gameModule.sim) ? undefined : this.#newSlot(store);
    this.#isRanked = purpose === 'run' && state.startStage === 1 && !imported;
    if (purpose !== 'preview') this.#readRecord();
  }

  get best(): number {
    const best = this.#scores?.best ?? this.#record.read();
    return Math.max(best, this.#isRanked ? this.#state.score : 0);
  }

  /** There was a record to beat, and this run has passed it. */
  get leads(): boolean {
    return this.#hasPassedRecord && this.#scores?.toBeat !== 0;
  }

  /** The run ended with a score above every one before, another tab's included. */
  get setRecord(): boolean {
    return this.#state.over && this.#hasPassedRecord && this.#state.score >= this.best;
  }

  get savedRun(): SavedRun<RunState> {
    const { player, imported } = this;
    const replay = this.#simulation.exportReplay(player) ?? undefined;
    return { state: this.#state, player, imported, replay };
  }

  /** The save as this run knows it, or as a stranger would if the store is another. */
  saveSlotIn(store: Store): SaveSlot | undefined {
    return (store === this.#store && this.saveSlot) || this.#newSlot(store);
  }

  /** Nothing would be lost by leaving the run now. */
  get isSaved(): boolean {
    return this.saveSlot !== undefined && !this.saveSlot.trouble && this.#unsaved !== 'ai';
  }

  markUnsaved(): void {
    this.#unsaved = 'person';
    if (this.#isPersons) return;
    this.#isPersons = true;
    this.saveSlot?.checkRoom(this.savedRun);
    this.checkSave();
  }

  checkSave(): void {
    this.saveTrouble = this.#isPersons ? this.saveSlot?.trouble : undefined;
  }

  /** The player has agreed that this run may replace the stored save. */
  claimSave(): void {
    this.saveSlot?.claim();
    this.checkSave();
  }

  /** Puts this run in the place of whatever save is stored. */
  saveOver(): void {
    this.saveSlot?.setAsideDamaged();
    this.claimSave();
    this.markUnsaved();
    this.write();
  }

  /** What was done before the AI's move still counts, for whoever did it. */
  beforeMove({ kind }: Driver): void {
    if (kind === 'person') return this.markUnsaved();
    if (this.player === 'human') this.#handToAi();
    const endsRanking = kind === 'hostPilot' && this.#isRanked;
    if (this.#unsaved === 'person' || endsRanking) this.write();
    if (endsRanking) this.#isRanked = false;
    this.#unsaved = 'ai';
  }

  afterMove(events: readonly SimEvent[], previous: RunState): void {
    const { over, lives, stage } = this.#state;
    const checkpoints = this.#gameModule.saves?.checkpoints ?? [];
    const isCheckpoint = events.some(({ type }) => checkpoints.includes(type));
    if (over || lives !== previous.lives || stage !== previous.stage || isCheckpoint) this.write();
  }

  /** Stores what would be lost if the run were abandoned now. */
  write(): void {
    this.#offerScore();
    if (this.#unsaved !== 'person') return;
    this.saveSlot?.save(this.savedRun);
    this.#unsaved = 'nothing';
    this.checkSave();
  }

  /** The save is marked as the AI's now, or it would be a free retry once the AI had lost the run. */
  #handToAi(): void {
    this.#offerScore();
    this.player = 'ai';
    this.#readRecord();
    if (this.#isPersons) this.#unsaved = 'person';
  }

  #offerScore(): void {
    if (this.#isRanked && this.#scores) this.#scores.best = this.#record.offer(this.#state.score);
  }

  get #hasPassedRecord(): boolean {
    return this.#isRanked && this.#state.score > (this.#scores?.toBeat ?? 0);
  }

  get #record(): ScoreRecord {
    const { sim } = this.#gameModule;
    const kind = [this.#state.pace, this.player, ...roundMarks(this.#state, sim)];
    return new ScoreRecord(this.#store, sim.name, kind);
  }

  #readRecord(): void {
    const best = this.#record.read();
    this.#scores = { toBeat: best, best };
  }

  #newSlot(store: Store): SaveSlot | undefined {
    const { sim, saves } = this.#gameModule;
    return saves && new SaveSlot(store, sim.name, saves.codec);
  }
}
