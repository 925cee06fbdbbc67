import type { Pilot, Run, Thought } from '../../core/game.js';
import { Input } from '../../core/input.js';
import { SimRun } from '../../core/run.js';
import { isRunEvent, advance, publicEvent, type RunState, type SimEvent } from '../../core/sim.js';
import type { Cabinet } from '../cabinet.js';
import type { Notice, Player, Standing } from '../events.js';
import type { SettingValues } from '../setting-readers.js';
import { ScoreRecord } from '../storage/records.js';
import type { SaveSlot } from '../storage/save-slot.js';
import type { Store } from '../storage/store.js';

export type Rulebook = Pick<Cabinet, 'sim' | 'game' | 'saves'>;

/** One run as the element knows it: who is at the controls, who has been, and its record. */
export class Match {
  readonly state: RunState;
  /** The state one tick earlier, to draw between ticks. */
  previous: RunState;
  readonly run: Run;
  readonly saveSlot: SaveSlot | undefined;
  readonly isDemo: boolean;
  player: Player = 'human';
  /** A person has had the controls, so only they or a method call may discard the run. */
  personal = false;
  /** It ended with a score above every one before. */
  setRecord = false;
  /** `before` is the state one tick earlier. */
  lastDeath: { cause: string; before: RunState } | undefined;

  readonly #rulebook: Rulebook;
  readonly #store: Store;
  #pilot: Pilot | null = null;
  #hostPilot = false;
  #personPressed = false;
  /** A person made the last move or loaded the run, and it has not been saved. */
  #isUnsaved = false;
  #ranked: boolean;
  #record: ScoreRecord;
  #best = 0;
  #scoreToBeat = 0;

  constructor(rulebook: Rulebook, state: RunState, store: Store, player: Player, isDemo = false) {
    this.#rulebook = rulebook;
    this.state = this.previous = state;
    this.run = new SimRun(rulebook.sim, state);
    this.#store = store;
    this.saveSlot = rulebook.saves?.slotIn(store);
    this.isDemo = isDemo;
    this.#ranked = !isDemo && state.startStage === 1;
    this.#record = this.#openRecord(player);
  }

  get standing(): Standing {
    const { name: game, rules } = this.#rulebook.sim;
    const { seed, pace, startStage, tick, score, stage, lives } = this.state;
    return { game, rules, seed, pace, startStage, player: this.player, tick, score, stage, lives };
  }

  get best(): number {
    return Math.max(this.#best, this.#ranked ? this.state.score : 0);
  }

  /** There was a record to beat, and this run has passed it. */
  get leads(): boolean {
    return this.#ranked && this.#scoreToBeat > 0 && this.state.score > this.#scoreToBeat;
  }

  get thought(): Thought | null {
    return this.#pilot?.thought ?? null;
  }

  get hasProgress(): boolean {
    return this.personal && !this.state.over && (this.#personPressed || this.state.score > 0);
  }

  /** The run came from a save, so it is a person's, with progress to lose. */
  markResumed(): void {
    this.personal = this.#personPressed = this.#isUnsaved = true;
  }

  /** The save as this run knows it, or as a stranger would if the store is another. */
  saveSlotIn(store: Store): SaveSlot | undefined {
    return store === this.#store ? this.saveSlot : this.#rulebook.saves?.slotIn(store);
  }

  /** Puts this run in the place of whatever save is stored. */
  saveOver(): void {
    this.saveSlot?.claim();
    this.saveSlot?.keep(this.state, this.player);
  }

  /** The next AI move comes from a new pilot. */
  dismissPilot(): void {
    this.#pilot = null;
  }

  playPerson(input: Input): SimEvent[] {
    this.personal = true;
    this.#personPressed ||= input !== Input.None;
    this.#isUnsaved = true;
    const events = this.#step(input);
    if (events.some((event) => this.#rulebook.saves?.isCheckpoint(event))) this.bank();
    return events;
  }

  /** Throws what the host's pilot throws, and then has not stepped. */
  playAi({ pilot: hostPilot, aiSkill }: SettingValues): SimEvent[] {
    if (!this.#pilot) {
      this.#hostPilot = hostPilot !== null;
      this.#pilot = hostPilot ? hostPilot() : this.#rulebook.game.pilot({ skill: aiSkill });
    }
    const input = this.#pilot.act(this.#hostPilot ? this.run.clone() : this.run);
    // What was done up to here still counts, for whoever did it.
    if (this.player === 'human' || this.#isUnsaved || (this.#hostPilot && this.#ranked))
      this.bank();
    if (this.player === 'human') this.#record = this.#openRecord('ai');
    this.#ranked &&= !this.#hostPilot;
    return this.#step(Number.isInteger(input) ? input : Input.None);
  }

  /** Stores what would be lost if the run were abandoned now: its score, and a person's save. */
  bank(): void {
    if (this.#isUnsaved) this.saveSlot?.keep(this.state, this.player);
    this.#isUnsaved = false;
    if (this.#ranked) this.#best = this.#record.offer(this.state.score);
  }

  /** The page's events for the tick just played, each with the standing right after it. */
  notices(events: readonly SimEvent[]): Notice[] {
    return events.filter(isRunEvent).map((stamped) => {
      const event = publicEvent(stamped);
      const { type, ...added } =
        event.type === 'gameover' ? { ...event, record: this.setRecord } : event;
      return { type, detail: { ...this.standing, ...stamped.after, ...added } } as Notice;
    });
  }

  #step(input: Input): SimEvent[] {
    const { state } = this;
    this.previous = this.#rulebook.sim.clone(state);
    const events: SimEvent[] = [];
    advance(this.#rulebook.sim, state, input | 0, events);
    for (const event of events.filter(isRunEvent))
      if (event.type === 'death') this.lastDeath = { cause: event.cause, before: this.previous };
    if (state.over || state.lives !== this.previous.lives || state.stage !== this.previous.stage)
      this.bank();
    this.setRecord =
      state.over && this.#ranked && state.score > this.#scoreToBeat && state.score >= this.#best;
    return events;
  }

  #openRecord(player: Player): ScoreRecord {
    const record = new ScoreRecord(this.#store, this.#rulebook.sim.name, this.state.pace, player);
    this.player = player;
    this.#best = this.#scoreToBeat = record.read();
    return record;
  }
}
